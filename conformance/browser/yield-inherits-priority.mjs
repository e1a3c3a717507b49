for (const priority of ['user-blocking', 'user-visible', 'background']) {
  await scheduler.postTask(
    async () => {
      const others = ['user-blocking', 'user-visible', 'background'].map((other) =>
        scheduler.postTask(() => console.log(' ', other, 'task'), { priority: other }),
      );
      await null;
      await scheduler.yield();
      console.log(priority, 'continuation');
      await Promise.all(others);
    },
    { priority },
  );
}
console.log('done');

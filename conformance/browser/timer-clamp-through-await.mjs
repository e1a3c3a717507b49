for (let depth = 1; depth <= 9; depth++) {
  let taskRan = false;
  const timer = new Promise((resolve) => setTimeout(resolve));
  scheduler.postTask(() => (taskRan = true));
  await timer;
  console.log('depth', depth, taskRan ? 'clamped' : 'at once');
}
// Any other kind of task starts the count again.
await scheduler.postTask(() => {});
setTimeout(() => console.log('timer'));
await scheduler.postTask(() => console.log('task'));
console.log('done');

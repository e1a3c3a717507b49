const controller = new TaskController();
let finish;
const finished = new Promise((resolve) => (finish = resolve));
await scheduler.postTask(
  () => {
    scheduler
      .yield()
      .catch((reason) => console.log('rejected with', reason))
      .then(finish);
  },
  { signal: controller.signal },
);
controller.abort('stop');
await finished;
console.log('done');

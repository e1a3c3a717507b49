const outcome = (promise) =>
  promise.then(
    (value) => `value ${value}`,
    (error) => `error ${error.name}`,
  );
console.log(await outcome(scheduler.postTask(() => 7)));
console.log(await outcome(scheduler.postTask(() => null.x)));
console.log(await outcome(scheduler.postTask(5)));
console.log(await outcome(scheduler.postTask(() => {}, { priority: 'urgent' })));
console.log(await outcome(scheduler.postTask(() => {}, { signal: AbortSignal.abort() })));
const controller = new AbortController();
const aborted = outcome(scheduler.postTask(() => console.log('ran'), { signal: controller.signal, delay: 60_000 }));
controller.abort();
console.log(await aborted);
const late = scheduler.postTask(() => console.log('delayed'), { delay: 20 });
scheduler.postTask(() => console.log('not delayed'));
await late;
console.log('done');

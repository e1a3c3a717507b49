const controller = new TaskController({ priority: 'background' });
const { signal } = controller;
signal.onprioritychange = (event) => console.log(event.previousPriority, 'to', signal.priority);
const tasks = [
  scheduler.postTask(() => console.log('ordinary')),
  scheduler.postTask(() => console.log('follows the signal'), { signal }),
  scheduler.postTask(() => console.log('keeps its own'), { signal, priority: 'background' }),
];
controller.setPriority('user-blocking');
console.log(signal instanceof TaskSignal, signal instanceof AbortSignal);
await Promise.all(tasks);
console.log('done');

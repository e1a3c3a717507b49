addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  console.log('unhandled:', event.reason, event.promise === lost);
  setTimeout(() => lost.catch(() => console.log('caught late')));
});
addEventListener('rejectionhandled', ({ reason }) => {
  console.log('handled:', reason);
  console.log('done');
});
const lost = Promise.reject('lost');
const byMicrotask = Promise.reject('by a microtask');
queueMicrotask(() => byMicrotask.catch(console.log));
// Node would already have reported this one.
const byTask = Promise.reject('by a task');
scheduler.postTask(() => byTask.catch(console.log), { priority: 'user-blocking' });

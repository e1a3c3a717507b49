requestIdleCallback((deadline) => {
  console.log('idle', deadline.didTimeout, deadline.timeRemaining() <= 50);
  queueMicrotask(() => console.log('microtask'));
  requestIdleCallback(() => console.log('done'));
});
cancelIdleCallback(requestIdleCallback(() => console.log('cancelled')));
requestIdleCallback(() => console.log('second idle'));
setTimeout(() => console.log('timer'));
scheduler.postTask(() => console.log('task'));

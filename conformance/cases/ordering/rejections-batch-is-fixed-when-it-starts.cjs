// A handler that a listener adds is too late for the rest of the batch.
const promises = ['a', 'b', 'c'].map((name) => Promise.reject(name));
process.on('rejectionHandled', (promise) => console.log('handled', promises.indexOf(promise)));
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  process.nextTick(() => console.log('tick', reason));
  if (reason !== 'a') return;
  promises[0].catch(() => console.log('catch a'));
  promises[1].catch(() => console.log('catch b'));
  Promise.reject('d');
});

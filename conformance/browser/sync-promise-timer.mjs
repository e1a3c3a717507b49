setTimeout(() => {
  console.log('timer');
  console.log('done');
});
Promise.resolve().then(() => console.log('promise'));
queueMicrotask(() => console.log('microtask'));
console.log('sync');

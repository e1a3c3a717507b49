// Node's start-up wakes the first poll, so this immediate does not wait for the timer.
const timer = setTimeout(() => console.log('timer'), 100_000);
setImmediate(() => {
  console.log('unrefd immediate');
  clearTimeout(timer);
}).unref();

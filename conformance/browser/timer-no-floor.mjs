// Node makes all of these 1 ms, and so runs them in the order written.
await new Promise((resolve) => {
  setTimeout(resolve, 100);
  for (const delay of [0, -5, NaN, 0.9, 2 ** 31, 2 ** 32, undefined])
    setTimeout(() => console.log(String(delay)), delay);
  scheduler.postTask(() => console.log('a task posted after them'));
});
console.log('done');

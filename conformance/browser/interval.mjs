let runs = 0;
const interval = setInterval(() => {
  console.log('run', ++runs);
  queueMicrotask(() => console.log('microtask', runs));
  if (runs < 3) return;
  clearInterval(interval);
  setTimeout(() => console.log('done'), 30);
}, 5);

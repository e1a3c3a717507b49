// An interval that throws still repeats, and the immediate queued for the throw comes after the listener's own.
process.on('uncaughtException', (error) => {
  console.log('caught', error.message);
  process.nextTick(() => console.log('listener tick'));
  setImmediate(() => console.log('listener immediate', process.getActiveResourcesInfo().filter((type) => type === 'Immediate').length));
});
let runs = 0;
const interval = setInterval(() => {
  Promise.resolve().then(() => console.log('microtask', runs));
  if (++runs === 3) clearInterval(interval);
  throw new Error(`run ${runs}`);
}, 2);

// A callback that throws leaves its ticks to the end of the next callback.
const fs = require('fs');
const { scene } = require('../ordering/fixtures/ruler.cjs');

process.on('uncaughtException', (error) => console.log('  caught', error.message));
const step = (name, throws) => () => {
  console.log(' ', name);
  process.nextTick(() => console.log('  tick of', name));
  queueMicrotask(() => console.log('  microtask of', name));
  if (throws) throw new Error(name);
};
scene('pool', () => {
  fs.stat('.', step('a', true));
  fs.stat('.', step('b'));
  fs.stat('.', step('c', true));
  setImmediate(step('immediate'));
});
scene('ports', () => {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', (name) => step(name, name === 'a')());
  port1.on('close', step('close 1', true));
  port2.on('close', step('close 2', true));
  for (const name of 'ab') port2.postMessage(name);
  port2.close();
});
scene('event target', () => {
  const target = new EventTarget();
  target.addEventListener('x', step('first', true));
  target.addEventListener('x', async () => step('async', true)());
  target.addEventListener('x', step('last'));
  target.dispatchEvent(new Event('x'));
});

const { mock } = require('node:test');
const promises = require('node:timers/promises');
const { promisify } = require('node:util');

const real = { setTimeout, Date };
const say = (what) => console.log(what, Date.now());

mock.timers.enable({ now: 1000 });
setTimeout(say, 100, 'timeout');
const interval = setInterval(say, 40, 'interval');
setImmediate(say, 'immediate');
clearTimeout(setTimeout(say, 10, 'cleared'));
mock.timers.tick(130);
clearInterval(interval);
console.log(new Date().toISOString(), new Date(5).getTime(), new Date() instanceof real.Date, Date.UTC(1970), Date.isMock);

setTimeout(say, 10, 'passed by setTime');
mock.timers.setTime(2000);
say('set');
setTimeout(say, 500, 'last');
mock.timers.runAll();

promises.setTimeout(50, 'promised').then(console.log);
promises.scheduler.wait(50).then(() => console.log('waited'));
const controller = new AbortController();
promises.setTimeout(50, 0, { signal: controller.signal }).catch((error) => console.log(error.name));
controller.abort();
mock.timers.tick(50);

const misuses = [
  () => mock.timers.enable(),
  () => mock.timers.tick(-1),
  () => (mock.reset(), mock.timers.tick(1)),
  () => mock.timers.enable({ apis: ['x'] }),
];
for (const misuse of misuses) {
  try {
    misuse();
  } catch (error) {
    console.log(error.code);
  }
}
console.log(setTimeout === real.setTimeout, Date === real.Date);
promisify(setTimeout)(1, 'real again').then(console.log);

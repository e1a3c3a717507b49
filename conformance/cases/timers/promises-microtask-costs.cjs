// A signal adds microtasks between a timer and its promise.
const timers = require('timers/promises');
const { log, say, scene, settle, sleep } = require('../ordering/fixtures/ruler.cjs');

scene('immediate', () => {
  settle('with signal', timers.setImmediate(1, { signal: new AbortController().signal }));
  settle('plain', timers.setImmediate(2));
  settle('yield', timers.scheduler.yield());
});
scene('aborted later', () => {
  const controller = new AbortController();
  controller.signal.addEventListener('abort', (event) => event.stopImmediatePropagation());
  settle('timeout', timers.setTimeout(1e6, 1, controller));
  settle('immediate', timers.setImmediate(1, controller));
  settle('interval', timers.setInterval(1e6, 1, controller).next());
  controller.abort();
});
scene('refused', () => {
  const signal = AbortSignal.abort();
  settle('timeout', timers.setTimeout(1, 1, { signal }));
  settle('options', timers.setTimeout(1, 1, null));
  settle('interval', timers.setInterval(1, 1, { signal }).next());
});
scene('interval', async () => {
  const interval = timers.setInterval(1, 'beat');
  const first = interval.next();
  sleep(3);
  log((await first).value);
  await interval.return();
  log('returned');
});
scene('AbortSignal.timeout', () => {
  AbortSignal.any([AbortSignal.timeout(1)]).onabort = say('any');
  setTimeout(say('timer'), 1);
  sleep(3);
});

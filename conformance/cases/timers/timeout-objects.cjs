// What a Timeout and an Immediate offer, before and after they run.
const { promisify } = require('util');
const timers = require('timers');
const state = (timer) => [timer.hasRef(), timer._destroyed, typeof timer._onTimeout, timer._idleTimeout, timer._repeat];
const timeout = setTimeout(function (...args) {
  console.log(this === timeout, args, state(this));
  setImmediate(() => console.log(state(timeout)));
}, 2.7, 'a', 'b');
console.log(timeout.constructor.name, state(timeout), timeout.unref() === timeout, timeout.ref().hasRef());
for (const key of [Number, String, (timer) => timer]) {
  const interval = setInterval(() => console.log('never'), 1);
  clearTimeout(key(interval));
  console.log(interval._destroyed, interval._idleTimeout);
}
for (const clear of [clearTimeout, clearInterval, clearImmediate]) for (const junk of [undefined, null, {}, 'x', 1e9]) clear(junk);
{
  using disposed = setTimeout(() => console.log('never'));
  using immediate = setImmediate(() => console.log('never'));
  console.log(disposed.hasRef(), immediate.unref().hasRef(), immediate.ref().hasRef());
}
console.log(timers.setTimeout === setTimeout, promisify(setTimeout) === timers.promises.setTimeout);
for (const set of [setTimeout, setInterval, setImmediate]) {
  try { set('code'); } catch (error) { console.log(set.name, error.code, error.message); }
}

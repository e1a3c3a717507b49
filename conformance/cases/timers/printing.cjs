// Node also prints its private links and ids, which are left out here.
const { inspect } = require('util');
const show = (timer) => console.log(inspect(timer).match(/^\w+|(_idleTimeout|_on\w+|_repeat|_destroyed|label): [^,\n]*[^,\n }]/g));
for (const [set, clear] of [[setTimeout, clearTimeout], [setInterval, clearInterval], [setImmediate, clearImmediate]]) {
  const timer = set(function work() {}, 50);
  timer.label = 'mine';
  show(timer);
  clear(timer);
  show(timer);
}

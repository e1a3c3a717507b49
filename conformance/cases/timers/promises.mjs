// Values, refusals and aborts of timers/promises.
import { setTimeout, setImmediate, setInterval, scheduler } from 'node:timers/promises';
const failure = (promise) => promise.catch((error) => console.log(error.name, error.code, error.cause));
console.log(await setTimeout(1, 'a'), await setImmediate('b'), await scheduler.wait(1), await scheduler.yield());
for (const options of [1, null, { signal: 1 }, { ref: 1 }, { signal: AbortSignal.abort('why') }]) await failure(setTimeout(1, 0, options));
await failure(setTimeout('1'));
const controller = new AbortController();
let beats = 0;
await failure((async () => {
  for await (const value of setInterval(1, 'beat', controller)) if (++beats === 2) controller.abort(value);
})());
setTimeout(1e6, 0, { ref: false }).then(() => console.log('never'));

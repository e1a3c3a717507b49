// The list has picked its next timer before the ticks in between run.
const block = (ms) => { for (const until = Date.now() + ms; Date.now() < until; ); };
setTimeout(() => {
  console.log('a');
  process.nextTick(() => b.refresh());
  setImmediate(() => console.log('immediate'));
}, 5);
const b = setTimeout(() => {
  console.log('b runs although refreshed');
  process.nextTick(() => c.unref().close());
}, 5);
const c = setTimeout(() => console.log('c'), 5);
let runs = 0;
const d = setTimeout(() => {
  console.log('d', ++runs, d._destroyed);
  if (runs === 1) d.refresh();
  if (runs === 2) setImmediate(() => { console.log('revive', d._destroyed); d.refresh(); });
  if (runs === 3) setImmediate(() => { clearTimeout(d); d.refresh(); console.log(process.getActiveResourcesInfo().includes('Timeout')); });
}, 5);
block(10);

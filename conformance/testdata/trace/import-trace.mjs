// Loads t.json with the engine of DevTools' Performance panel, and says what that made of it.
import { readFileSync } from 'node:fs';
import '@paulirish/trace_engine/analyze-trace.mjs'; // adds what the engine needs of a browser
import { Handlers, TraceModel } from '@paulirish/trace_engine';

const { traceEvents } = JSON.parse(readFileSync('t.json', 'utf8'));
const model = TraceModel.Model.createWithAllHandlers();
await model.parse(traceEvents);
const { data } = model.parsedTrace();
const threads = Handlers.Threads.threadsInTrace(data);
const names = threads.map(({ name }) => name);
console.log('threads:', names.sort().join(', '));

// Perfetto drops a slice that starts with its parent, or outlasts it.
let misplaced = 0;
for (const { entries } of threads) {
  const open = [];
  for (const slice of entries.filter(({ ph }) => ph === 'X')) {
    while (open.length > 0 && open.at(-1).ts + open.at(-1).dur < slice.ts) open.pop();
    const parent = open.at(-1);
    if (parent && (slice.ts <= parent.ts || slice.ts + slice.dur >= parent.ts + parent.dur)) misplaced++;
    open.push(slice);
  }
}
console.log('slices that overlap or start together:', misplaced);

const { flows } = data.Flows;
const reached = new Set(flows.flat().map(({ args }) => args?.run));
const callbacks = traceEvents.filter(({ args, name }) => args?.run && name !== 'promise step');
console.log('callbacks without an arrow:', callbacks.filter(({ args }) => !reached.has(args.run)).length);

const arrowFrom = (start) => flows.find(([{ name }]) => name === start)?.map(({ name }) => name);
console.log("the interval's arrow:", arrowFrom('schedule setInterval')?.join(' → '));
console.log("the job's arrow:", arrowFrom('submit fs.stat')?.join(' → '));

const loop = threads.find(({ name }) => name === 'event loop');
const beat = loop.entries.find(({ name }) => name === 'setInterval beat()');
console.log('beat() runs within:', loop.entryToNode.get(beat).parent.entry.name);

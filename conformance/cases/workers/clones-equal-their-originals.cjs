// Seeded random graphs, with sharing and cycles, come back from a worker as they left.
const { deepStrictEqual, notStrictEqual } = require('node:assert');
const { Worker } = require('node:worker_threads');

let seed = 1;
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const pick = (choices) => choices[below(choices.length)];

function graph(depth, made) {
  if (depth === 0) return pick([null, undefined, true, -0, NaN, 2 ** 40, 1n << 70n, '', 'é\udc00', ...made.slice(-2)]);
  const container = pick([() => ({}), () => [], () => new Map(), () => new Set(), () => new Date(below(1e9)), () => Float32Array.of(below(9))])();
  made.push(container);
  for (let count = below(4); count > 0; count--) {
    if (container instanceof Map) container.set(count, graph(depth - 1, made));
    else if (container instanceof Set) container.add(graph(0, []));
    else if (Array.isArray(container) || container.constructor === Object) container[pick([0, 1, 5, 'key', '-1'])] = graph(depth - 1, made);
  }
  return container;
}

const sent = Array.from({ length: 200 }, () => graph(4, []));
const echo = new Worker("const { parentPort } = require('worker_threads'); parentPort.on('message', (value) => parentPort.postMessage(value))", { eval: true });
let checked = 0;
echo.on('message', (value) => {
  notStrictEqual(value, sent[checked]);
  deepStrictEqual(value, sent[checked]);
  if (++checked === sent.length) echo.terminate().then(() => console.log('equal', checked));
});
for (const value of sent) echo.postMessage(value);

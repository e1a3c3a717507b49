// Concurrent imports settle by their cost, not by the order of the calls.
const load = (name) => import(name).then(() => console.log('loaded', name), (error) => console.log('failed', name, error.code));
load('./fixtures/graph/after-slow.mjs');
load('./fixtures/graph/plain.mjs');
load('./fixtures/graph/common.cjs');
load('./fixtures/graph/missing.mjs');
load('node:fs');
load('./fixtures/graph/plain.mjs');
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));

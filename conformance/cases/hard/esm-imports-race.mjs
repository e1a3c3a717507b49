// Concurrent imports settle by their cost, not by the order of the calls.
const load = (name) => import(name).then(() => console.log('loaded', name), (error) => console.log('failed', name, error.code));
load('./fixtures/after-slow.mjs');
load('./fixtures/plain.mjs');
load('./fixtures/common.cjs');
load('./fixtures/missing.mjs');
load('node:fs');
load('./fixtures/plain.mjs');
process.nextTick(() => console.log('tick'));
setImmediate(() => console.log('immediate'));

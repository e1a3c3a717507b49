// Nothing synchronous drains the queues: not require(), vm, emit, a child or a wait.
const vm = require('vm');
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
vm.runInThisContext('Promise.resolve().then(() => console.log("script microtask"))');
vm.runInNewContext('(async () => { await 0; log("context microtask"); })()', { log: console.log });
require('./fixtures/graph/common.cjs');
require('./fixtures/graph/plain.mjs');
require('child_process').spawnSync('true');
Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
structuredClone({});
console.log('entry ends');

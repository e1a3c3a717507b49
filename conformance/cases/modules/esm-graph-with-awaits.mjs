// Siblings start in order; parents resume as their children finish.
import './fixtures/graph/after-slow.mjs';
import './fixtures/graph/common.cjs';
import './fixtures/graph/after-quick.mjs';
import './fixtures/graph/plain.mjs';
console.log('entry');
process.nextTick(() => console.log('entry tick'));
await new Promise(setImmediate);
process.nextTick(() => console.log('tick after an immediate'));
queueMicrotask(() => console.log('microtask after an immediate'));

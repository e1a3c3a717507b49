// Siblings start in order; parents resume as their children finish.
import './fixtures/after-slow.mjs';
import './fixtures/common.cjs';
import './fixtures/after-quick.mjs';
import './fixtures/plain.mjs';
console.log('entry');
process.nextTick(() => console.log('entry tick'));
await new Promise(setImmediate);
process.nextTick(() => console.log('tick after an immediate'));
queueMicrotask(() => console.log('microtask after an immediate'));

// What a clone keeps, what it drops, and what it refuses.
const shared = { n: -0 };
const cyclic = { shared, again: shared, get computed() { return 1n; }, [Symbol('dropped')]: 1 };
cyclic.self = cyclic;
const copy = structuredClone(cyclic);
console.log(copy, copy.shared === copy.again, copy.shared === shared);

const sparse = Object.assign([1, , 3], { named: true, 4e9: 'far' });
class Point { x = 1; }
const values = [sparse, new Point(), new Date(NaN), new Date(5), /a/giu, new Map([[shared, new Set([shared])]]), Object(2n), new String('é'), JSON.parse('{"__proto__":1}')];
for (const value of values) console.log(structuredClone(value));
console.log(structuredClone('\ud800').charCodeAt(0));

const buffer = new Uint8Array([1, 2, 3, 4]).buffer;
const [words, view] = structuredClone([new Uint16Array(buffer, 2, 1), new DataView(buffer, 1)]);
console.log(words, view.byteLength, words.buffer === view.buffer);
console.log(structuredClone(buffer, { transfer: [buffer] }).byteLength, buffer.byteLength);

const original = Object.assign(new RangeError('far', { cause: [1] }), { code: 'dropped' });
const error = structuredClone(original);
console.log(error instanceof RangeError, error.message, error.cause, error.code, error.stack === original.stack);

const kept = new ArrayBuffer(8);
let deep = [];
for (let i = 0; i < 100_000; i++) deep = [deep];
for (const value of [() => 1, Symbol('s'), new WeakMap(), Promise.resolve(), new Proxy({}, {}), deep]) {
  try {
    structuredClone({ value }, { transfer: [kept] });
  } catch (refusal) {
    console.log(refusal.name, refusal.message, kept.byteLength);
  }
}

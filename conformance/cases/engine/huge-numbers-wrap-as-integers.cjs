// Processors disagree about what a float past 2^63 is as an integer. The language does not.
const huge = [2 ** 63, 1e20, -1e20, 1e300, Infinity, NaN];

for (const Class of [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array]) {
  const stored = new Class(huge.length);
  for (let round = 0; round < 300; round++) huge.forEach((value, at) => (stored[at] = value));
  const copied = new Class(huge.length);
  copied.set(Float64Array.from(huge));
  console.log(Class.name, `${stored}`, `${copied}`, `${new Class(huge)}`, `${Class.of(...huge)}`, `${new Class(2).fill(1e20)}`);
}

const view = new DataView(new ArrayBuffer(4));
for (const kind of ['Int8', 'Uint8', 'Int16', 'Uint16', 'Int32', 'Uint32']) {
  console.log(kind, huge.map((value) => view[`set${kind}`](0, value) ?? view[`get${kind}`](0)).join());
}

console.log(JSON.stringify(String.fromCharCode(...huge)), Buffer.from(huge), Buffer.alloc(2, 1e20));
console.log(huge.map((value) => [value | 0, value >>> 0, value << 1, Math.clz32(value), Math.imul(value, 3)].join()));
console.log(huge.map((value) => Atomics.add(new Int8Array(1), 0, value) + Atomics.store(new Int16Array(1), 0, value)));
console.log([1, 2, 3].slice(1e20), [1, 2, 3].at(-1e20), 'abc'.substring(1e20), new Date(1e20).getTime(), JSON.stringify([1], null, 1e20).length);

// The bytes are those that other Node processes write and read.
const v8 = require('node:v8');

const circular = { list: [] };
circular.list.push(circular, circular.list);
const error = Object.assign(new RangeError('far', { cause: 1 }), { stack: 'RangeError: far' });
const values = [
  [undefined, null, true, 'é', 0, -1, 2 ** 31 - 1, -(2 ** 31), 2 ** 31, -0, 0n, -(2n ** 64n)],
  ['€', 'a€', 'x'.repeat(130)], [1, 0.5], Object.assign([], { 2: 'sparse', named: 1 }), Object.assign([1], { named: 2 }),
  { id: 7, 3: 'index', 4294967294: 'last index', ['__proto__']: 1 }, circular, error,
  new Map([[[1], new Set(['a'])]]), new Date(5), /a+/dgsv, [Object(1), Object('s'), Object(false), Object(2n)],
  [Buffer.from('hi'), Float64Array.of(1), new DataView(new ArrayBuffer(1)), Uint8Array.of(1, 2).buffer],
];
for (const value of values) {
  const bytes = v8.serialize(value);
  console.log(bytes.toString('hex'));
  console.log(v8.deserialize(bytes));
}

const attempt = (action) => {
  try {
    console.log(action());
  } catch ({ name, message }) {
    console.log(name, message);
  }
};
for (const value of [Symbol('s'), new WeakMap(), Promise.resolve(), () => 1]) attempt(() => v8.serialize(value));
for (const hex of ['', 'ff7f', 'ff0f', 'ff0f6f', 'ff0f41ffffffff0f', 'ff0f5e00', 'ff0f22ff01']) attempt(() => v8.deserialize(Buffer.from(hex, 'hex')));

// The plain classes keep views on their buffers.
const serializer = new v8.Serializer();
const view = new Uint16Array(new ArrayBuffer(6), 2, 1);
serializer.writeHeader();
serializer.writeUint64(1, 2);
serializer.writeValue([view, view.buffer]);
const bytes = serializer.releaseBuffer();
const deserializer = new v8.Deserializer(bytes);
console.log(bytes.toString('hex'), deserializer.readHeader(), deserializer.readUint64());
const [copy, buffer] = deserializer.readValue();
console.log(copy.byteOffset, copy.buffer === buffer);

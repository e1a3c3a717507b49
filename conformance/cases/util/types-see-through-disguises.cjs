const types = require('util/types');

const values = {
  arguments: (function () { return arguments; })(), array: [], buffer: new ArrayBuffer(1), bytes: Buffer.alloc(1), floats: new Float32Array(1),
  view: new DataView(new ArrayBuffer(1)), date: new Date(), regexp: /a/, error: new TypeError(), map: new Map(), set: new Set(),
  weakMap: new WeakMap(), weakSet: new WeakSet(), keys: new Map().keys(), members: new Set().values(), promise: Promise.resolve(),
  proxy: new Proxy(new Map(), {}), async: async () => {}, *generator() {}, async *asyncGenerator() {}, running: (function* () {})(),
  number: Object(1), string: Object(''), boolean: Object(true), symbol: Object(Symbol()), bigint: Object(1n), primitive: 1,
  fakeMap: Object.create(Map.prototype), fakeDate: { [Symbol.toStringTag]: 'Date' }, bareSet: Object.setPrototypeOf(new Set(), null),
};
for (const [name, value] of Object.entries(values)) {
  console.log(name, Object.keys(types).filter((test) => types[test](value)).sort().join(' '));
}

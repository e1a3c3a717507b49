// Every value against a fresh copy of every value. A row lists the columns that match.
const assert = require('assert');

class A { a = 1; }
const key = Symbol('key');
const loop = (object) => Object.assign(object, { self: object });
const makeValues = () => [
  0, -0, '0', NaN, null, undefined, 1n, Object(1), Object('1'), {}, { a: 1 }, { a: '1' }, { a: 1, b: undefined }, new A(),
  Object.assign(Object.create(null), { a: 1 }), { a: 1, [key]: 1 }, { 0: 1 }, [], [1], ['1'], [1, 2, 3], [1, 3], [3, 1],
  Object.assign([], { 1: 1 }), [undefined, 1], Object.assign([1], { a: 1 }), new Proxy([1], {}), new Date(0), new Date(1), new Date(NaN),
  /a/, /a/g, new Error('a'), new Error(), new TypeError('a'), new Error('a', { cause: 1 }), new Set([1]), new Set(['1']),
  new Set([{ a: 1 }, { b: 2 }]), new Set([{ b: 2 }, { a: 1 }]), new Set([{ a: 1 }]), new Map([[1, { a: 1 }]]), new Map([['1', { a: 1 }]]),
  new Map([[{}, 1], [{}, 2]]), new Map([[{}, 2], [{}, 1]]), new Uint8Array([1, 2]), Buffer.from([1, 2]), new Int8Array([1, 2]),
  new Uint8Array([2]), new Float64Array([0]), new Float64Array([-0]), new ArrayBuffer(1),
  new WeakSet(), Promise.resolve(), () => {}, loop({}), { self: loop({}) }, new URL('http://a.test/'), new URL('http://b.test/'),
];

const mismatch = new Error('mismatch');
function passes(method, actual, expected) {
  try {
    assert[method](actual, expected, mismatch);
    return true;
  } catch (error) {
    if (error !== mismatch) throw error;
    return false;
  }
}

const columns = makeValues();
makeValues().forEach((actual, row) => {
  const matches = (method) => columns.flatMap((expected, column) => (passes(method, actual, expected) ? [column] : []));
  console.log(`${row} loose ${matches('deepEqual')} strict ${matches('deepStrictEqual')} partial ${matches('partialDeepStrictEqual')}`);
});

const assert = require('assert');
const report = require('./fixtures/report.cjs');

const upTo = (last) => Array.from({ length: last }, (_, index) => index);
const fails = () => {
  throw Object.assign(new TypeError('bad input'), { code: 7 });
};
const failures = [
  () => assert.strictEqual(1, 2),
  () => assert.strictEqual(0, -0),
  () => assert.strictEqual('hello world', 'hello there'),
  () => assert.strictEqual({}, {}),
  () => assert.strictEqual(1, 2, 'own words'),
  () => assert.deepStrictEqual({ a: 1, b: [1] }, { a: 1, c: new Set([1]) }),
  () => assert.deepStrictEqual([...upTo(12), 'x'], upTo(12)),
  () => assert.deepStrictEqual(new Error('a'), new Error('b')),
  () => assert.partialDeepStrictEqual({ a: 1, b: 2 }, { a: 2 }),
];
report(
  ...failures,
  () => assert.ok(upTo(0).length > 0),
  () => new Function('check', 'check(1 === 2);')(assert),
  () => assert.equal('a', 'b'),
  () => assert.deepEqual({ a: 1 }, { a: 2 }),
  () => assert.notDeepEqual({ a: 1 }, { a: '1' }),
  () => assert.notDeepStrictEqual([1], [1]),
  () => assert.notStrictEqual(1, 1),
  () => assert.match('abc', /d/),
  () => assert.ifError(new Error('late')),
  () => assert.fail(),
  () => assert.strict.equal(1, '1'),
  () => assert.equal(1),
  () => assert.throws(() => {}, TypeError),
  () => assert.throws(fails, RangeError),
  () => assert.throws(fails, /other/),
  () => assert.throws(fails, { message: /bad/, code: 8 }),
  () => assert.throws(fails, () => 'yes'),
  () => assert.throws(fails, 'bad input'),
  () => assert.throws(fails, { name: 'TypeError', code: 7 }),
  () => assert.doesNotThrow(fails),
  () => assert.doesNotThrow(fails, RangeError),
);

process.env.FORCE_COLOR = '1';
for (const failure of failures) {
  try {
    failure();
  } catch (error) {
    console.log(JSON.stringify(error.message));
  }
}
assert.rejects(async () => {}).catch((error) => console.log(error.message, error.operator));

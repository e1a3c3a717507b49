const attempt = require('./fixtures/attempt.cjs');

const memory = Uint8Array.of(1, 2, 3, 4).buffer;
const view = Buffer.from(memory, 1, 2);
view.subarray(-1)[0] = 9;
console.log(new Uint8Array(memory), view.byteOffset, view.map((octet) => octet + 1), view instanceof Uint8Array);
attempt(
  () => Buffer.from([257, -1, '7', 1.9, NaN, 2 ** 40 + 3]),
  () => Buffer.from(Uint16Array.of(258, 3)),
  () => Buffer.copyBytesFrom(Uint16Array.of(258, 3), 1),
  () => Buffer.from(JSON.parse(JSON.stringify(Buffer.from('hi')))),
  () => Buffer.from(new String('boxed')),
  () => Buffer.from({ [Symbol.toPrimitive]: () => 'p' }),
  () => Buffer.from(memory, 5),
  () => Buffer.from(5),
  () => Buffer.alloc(5, 'ab'),
  () => Buffer.alloc(3, 'zz', 'hex'),
  () => Buffer.alloc(-1),
  () => Buffer.alloc('1'),
  () => Buffer.alloc(6).fill('€', 1, 5),
  () => Buffer.concat([Buffer.of(1), Uint8Array.of(2, 3)], 5),
  () => Buffer.concat([Buffer.of(1), 'x']),
  () => new Buffer[Symbol.species](memory, 2, 1),
  () => Object.assign(Buffer.alloc(51), { note: 'x' }),
  () => Buffer.from('abcdefgh').swap32(),
  () => Buffer.from('abc').swap16(),
);

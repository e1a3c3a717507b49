const attempt = require('./fixtures/attempt.cjs');

const text = Buffer.from('abcabcé');
for (const needle of ['bc', '', 'é', 'x', 99, Buffer.from('ca')]) {
  const offsets = [undefined, null, 2, -3, -99, 99, NaN];
  console.log(offsets.map((at) => `${text.indexOf(needle, at)}/${text.lastIndexOf(needle, at)}`).join(' '));
}
attempt(
  () => Buffer.from('\u6100\u6100a', 'ucs2').indexOf('a', 'ucs2'),
  () => text.includes('6263', 'hex'),
  () => text.indexOf({}),
  () => [text.compare(Buffer.from('bc'), 0, 2, 1, 3), Buffer.compare(text, Buffer.of(255)), text.equals(text.slice())],
  () => text.equals('abc'),
  () => [text.copy(text, 1, 0, 4), text],
  () => text.copy(Buffer.alloc(2), 5),
  () => text.copy(text, -1),
);

const attempt = require('./fixtures/attempt.cjs');
const { StringDecoder } = require('string_decoder');

for (const [encoding, bytes] of [
  ['utf8', Buffer.from('aé🎉€').subarray(0, -1)],
  ['utf16le', Buffer.from('a🎉', 'utf16le')],
  ['base64', Buffer.from('abcd')],
]) {
  const decoder = new StringDecoder(encoding);
  console.log([bytes.subarray(0, 1), bytes.subarray(1, 4), bytes.subarray(4)].map((piece) => decoder.write(piece)), decoder.end());
}
for (const [label, hex] of [
  ['utf8', 'efbbbf61e282ac'],
  ['utf-16le', 'fffe61003cd889df'],
  ['utf-16be', '0061d83cdf89'],
  ['latin1', '80e9'],
  ['shift_jis', '93fa967b'],
  ['koi8-r', 'c4c1'],
]) {
  const decoder = new TextDecoder(label, { fatal: true });
  const pieces = [...Buffer.from(hex, 'hex')].map((octet) => decoder.decode(Uint8Array.of(octet), { stream: true }));
  console.log(decoder.encoding, pieces.join('') + decoder.decode());
}
attempt(
  () => new StringDecoder('utf32'),
  () => new TextDecoder('utf-7'),
  () => new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.of(0xc3)),
  () => new TextDecoder('utf-16le', { fatal: true }).decode(Uint8Array.of(0, 0xd8)),
  () => new TextDecoder('utf-8', { ignoreBOM: true }).decode(Uint8Array.of(0xef, 0xbb, 0xbf)).length,
  () => new TextEncoder().encode('é\ud800'),
  () => new TextEncoder().encodeInto('a🎉é', new Uint8Array(6)),
);

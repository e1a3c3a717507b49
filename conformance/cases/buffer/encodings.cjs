const attempt = require('./fixtures/attempt.cjs');
const { transcode, isUtf8, isAscii } = require('buffer');

const text = 'aé€🎉\ud800z';
for (const encoding of ['utf8', 'UTF-16LE', 'latin1', 'ascii']) {
  const bytes = Buffer.from(text, encoding);
  console.log(encoding, bytes, Buffer.byteLength(text, encoding), escape(bytes.toString(encoding)));
}
for (const digits of ['YWJj', 'YW Jj\nZA', '-_-_', 'YQ==YQ==', 'Y', 'YW*I=']) console.log(Buffer.from(digits, 'base64'));
for (const room of [0, 1, 2, 3, 6, 9]) console.log(room, Buffer.alloc(room).write(text), Buffer.alloc(room).write(text, 'ucs2'));
attempt(
  () => Buffer.from('0aF1xx22', 'hex'),
  () => Buffer.from([251, 255]).toString('base64url'),
  () => escape(Buffer.from([0xe2, 0x82, 0x41, 0xf0, 0x9f, 0x8e, 0xed, 0xa0, 0x80]).toString()),
  () => Buffer.from('abcdef').toString('utf8', -3, 2.9),
  () => Buffer.from('a', 'utf32'),
  () => Buffer.from('a').toString(null),
  () => Buffer.alloc(4).write('a', 5),
  () => Buffer.alloc(4).write(1),
  () => Buffer.from('abc').latin1Slice(1),
  () => transcode(Buffer.from('é€'), 'utf8', 'latin1'),
  () => transcode(Buffer.from('a'), 'utf8', 'hex'),
  () => [isUtf8(Buffer.of(0xc3)), isUtf8(Buffer.from('é')), isAscii(Buffer.from('é'))],
  () => [btoa('aé'), btoa(null), atob(' Y Q = = '), atob('/w')],
  () => btoa('€'),
  () => atob('Y'),
  () => atob('YQ='),
  () => atob(),
);

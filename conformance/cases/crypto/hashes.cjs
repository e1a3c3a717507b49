const crypto = require('crypto');
const attempt = require('../buffer/fixtures/attempt.cjs');

for (const name of ['md5', 'SHA-1', 'RSA-SHA256', 'sha384', 'sha512-256', 'sha3-256', 'ripemd160', 'blake2b512', 'blake2s256']) {
  console.log(name, crypto.hash(name, 'é'), crypto.createHmac(name, 'key').update('c3a9', 'hex').digest('base64url'));
}
const hash = crypto.createHash('sha1').update('a');
attempt(
  () => [hash.copy().update('b').digest('hex'), hash.digest()],
  () => hash.update('c'),
  () => crypto.createHash('shake128', { outputLength: 5 }).digest('hex'),
  () => crypto.createHash('sha0'),
  () => crypto.createHash('md5').update(1),
  () => crypto.createHmac('sha0', 'key'),
  () => crypto.createHmac('md5', crypto.createSecretKey('key')).digest('hex'),
  () => crypto.timingSafeEqual(Buffer.of(1), Buffer.of(2)),
  () => crypto.timingSafeEqual(Buffer.of(1), Buffer.of()),
);

const streamed = crypto.createHash('sha1').setEncoding('hex');
streamed.on('data', (digest) => console.log('streamed', digest, streamed instanceof require('stream').Transform));
require('stream').Readable.from(['a', 'b']).pipe(streamed);

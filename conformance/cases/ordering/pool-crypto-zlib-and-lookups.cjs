// What else goes to the pool, and what only pretends to with a tick.
const crypto = require('crypto');
const dns = require('dns');
const zlib = require('zlib');
const { log, say, scene, settle, watch } = require('./fixtures/ruler.cjs');

const done = (label) => () => log(label);
scene('crypto', () => {
  crypto.randomBytes(4, done('randomBytes'));
  crypto.randomFill(Buffer.alloc(4), done('randomFill'));
  crypto.pbkdf2('a', 'b', 1, 8, 'sha1', done('pbkdf2'));
  crypto.scrypt('a', 'b', 8, { N: 2 }, done('scrypt'));
  crypto.hkdf('sha1', 'a', 'b', 'c', 8, done('hkdf'));
  crypto.subtle.digest('SHA-1', Buffer.alloc(1)).then(done('digest'));
});
scene('hash stream', () => watch('hash', crypto.createHash('sha1').setEncoding('hex'), 'data finish end close').end('a'));
scene('zlib', () => {
  zlib.gzip('text', done('gzip'));
  zlib.inflate(zlib.deflateSync('text'), say('inflate'));
  zlib.gunzip('not gzip', say('gunzip'));
  zlib.brotliCompress('text', done('brotli'));
});
scene('zlib stream', () => {
  const stream = watch('gunzip', zlib.createGunzip(), 'data finish end close');
  stream.end(zlib.gzipSync('text'), say('ended'));
});
scene('lookups', () => {
  dns.lookup('127.0.0.1', say('address'));
  settle('address', dns.promises.lookup('127.0.0.1'));
  dns.lookup('localhost', 4, say('name'));
  settle('name', dns.promises.lookup('localhost', 4));
});
scene('blob', () => {
  const blob = new Blob(['text']);
  settle('text', blob.text());
  settle('arrayBuffer', blob.arrayBuffer());
  settle('bytes', blob.bytes());
});

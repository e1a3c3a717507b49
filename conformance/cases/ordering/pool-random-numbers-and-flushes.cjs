// randomInt needs the pool only to fill its stock, and a flush just before the end is the end.
const { randomBytes, randomInt } = require('crypto');
const zlib = require('zlib');
const { log, say, scene, watch } = require('./fixtures/ruler.cjs');

scene('randomInt', () => {
  randomInt(1, say('first'));
  randomInt(1, () => { log('second'); randomInt(1, say('from the stock')); });
  randomBytes(0, say('no bytes'));
});
for (const [compress, expand] of [[zlib.createGzip, zlib.gunzipSync], [zlib.createBrotliCompress, zlib.brotliDecompressSync]]) {
  scene('flushes, then end', () => {
    const chunks = [];
    const stream = watch('stream', compress(), 'finish end close');
    stream.on('data', (chunk) => chunks.push(chunk)).on('end', () => log(expand(Buffer.concat(chunks))));
    stream.write('abc');
    stream.flush(say('flushed'));
    stream.flush(say('flushed again'));
    stream.end();
  });
}

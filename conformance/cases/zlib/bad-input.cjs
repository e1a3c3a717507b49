const zlib = require('zlib');
const attempt = require('../buffer/fixtures/attempt.cjs');

const packed = zlib.gzipSync('x'.repeat(1000));
const corrupted = Buffer.from(packed);
corrupted[corrupted.length - 6] ^= 1;
attempt(
  () => zlib.gunzipSync('plain text'),
  () => zlib.inflateSync('plain text'),
  () => zlib.brotliDecompressSync('plain text, not compressed'),
  () => zlib.zstdDecompressSync('plain text'),
  () => zlib.gunzipSync(''),
  () => zlib.gunzipSync(corrupted),
  () => zlib.gunzipSync(packed.subarray(0, -4)),
  () => zlib.gunzipSync(packed.subarray(0, -4), { finishFlush: zlib.constants.Z_SYNC_FLUSH }).length,
  () => zlib.gunzipSync(Buffer.concat([packed, Buffer.from('junk')])).length,
  () => zlib.gunzipSync(packed, { maxOutputLength: 999 }),
  () => zlib.gunzipSync(packed, { maxOutputLength: 1000 }).length,
  () => zlib.inflateSync(zlib.deflateSync('x', { dictionary: Buffer.from('x') })),
  () => zlib.gzipSync('x', { level: 10 }),
  () => zlib.gzipSync(1),
);

const stream = zlib.createGunzip();
for (const event of ['error', 'end', 'close']) stream.on(event, (error) => console.log(event, error?.code, error?.errno));
stream.resume().end(packed.subarray(0, 12));

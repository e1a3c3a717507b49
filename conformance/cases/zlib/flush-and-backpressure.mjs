import { once } from 'node:events';
import zlib from 'node:zlib';

// As a WebSocket does: each message must come out before the next goes in.
const deflate = zlib.createDeflateRaw();
const inflate = deflate.pipe(zlib.createInflateRaw());
for (const [level, message] of ['stored', 'fast', 'fast again'].entries()) {
  await new Promise((resolve) => deflate.params(level, zlib.constants.Z_DEFAULT_STRATEGY, resolve));
  deflate.write(message);
  deflate.flush(zlib.constants.Z_SYNC_FLUSH);
  console.log(`${await once(inflate, 'data')}`);
}
deflate.close();
inflate.close();

// A small input that expands hugely is decoded only as fast as it is read.
const gunzip = zlib.createGunzip();
gunzip.end(zlib.gzipSync(Buffer.alloc(8e6)));
let total = 0;
let mostBuffered = 0;
for await (const chunk of gunzip) {
  total += chunk.length;
  mostBuffered = Math.max(mostBuffered, chunk.length + gunzip.readableLength);
}
console.log(total, mostBuffered <= 4 * gunzip.readableHighWaterMark);

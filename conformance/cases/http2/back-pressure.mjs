// A reader that stops holds up its own writer, and no other stream.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { withPair } from './fixtures/pair.mjs';

const [CHUNKS, CHUNK_SIZE] = [256, 16 * 1024];
let produced = 0;

function* chunks() {
  while (produced < CHUNKS) yield Buffer.alloc(CHUNK_SIZE, produced++);
}

await withPair(async ({ server, client }) => {
  server.on('stream', (stream, headers) => {
    if (headers[':path'] === '/large') Readable.from(chunks(), { objectMode: false }).pipe(stream);
    else stream.end('small');
  });
  const large = client.request({ ':path': '/large' });
  await once(large, 'readable');
  for (let round = 0; round < 20; round++) await text(client.request());
  console.log('held back:', produced < CHUNKS / 8, await text(client.request()));

  const hash = createHash('sha1');
  for await (const chunk of large) hash.update(chunk);
  console.log(produced, hash.digest('hex'));
});

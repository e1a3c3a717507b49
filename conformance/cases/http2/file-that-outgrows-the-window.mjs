// A file is read only as fast as the client takes it, and is closed when the client gives up.
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { withPair } from './fixtures/pair.mjs';

const folder = mkdtempSync(join(tmpdir(), 'http2 é '));
const content = Buffer.from(Array.from({ length: 50_000 }, (_, n) => n).join());
writeFileSync(join(folder, 'large'), content);
const openDescriptors = () => readdirSync('/dev/fd').length;

await withPair(async ({ server, client }) => {
  server.on('stream', (stream) => {
    stream.on('wantTrailers', () => stream.sendTrailers({ done: 'yes' }));
    stream.respondWithFile(join(folder, 'large'), {}, { waitForTrailers: true });
  });
  const whole = client.request().on('trailers', ({ done }) => console.log('trailers', done));
  console.log((await buffer(whole)).equals(content));

  const before = openDescriptors();
  const abandoned = client.request();
  await once(abandoned, 'readable');
  abandoned.close(8);
  while (openDescriptors() > before) await setTimeout(5);
  console.log('the file is closed');
  abandoned.destroy();
});
rmSync(folder, { recursive: true });

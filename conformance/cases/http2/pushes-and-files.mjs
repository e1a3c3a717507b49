import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { withPair } from './fixtures/pair.mjs';

await withPair(async ({ server, client }) => {
  server.on('stream', (stream) => {
    stream.pushStream({ ':path': '/part' }, (_, pushed) => pushed.respondWithFile(import.meta.filename, {}, { offset: 9, length: 4 }));
    const onError = (error) => stream.end(error.code);
    stream.respondWithFile(import.meta.dirname, {}, { onError });
  });
  const body = text(client.request());
  const [pushed, request] = await once(client, 'stream');
  const [headers] = await once(pushed, 'push');
  console.log(pushed.id, request[':path'], headers['content-length'], await text(pushed));
  console.log(await body);
});

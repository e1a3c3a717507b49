// Past a limit the stream is reset with its code, and the next request is served.
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { eventsOf, withPair } from './fixtures/pair.mjs';

const fields = (count, size) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`x-${n}`, 'v'.repeat(size)]));

const limits = {
  'many fields': [{}, fields(200, 1)],
  'a large list': [{ settings: { maxHeaderListSize: 1000 } }, fields(1, 2000)],
  'a list that needs several frames': [{}, fields(4, 12_000)],
};

for (const [name, [options, headers]] of Object.entries(limits)) {
  await withPair(async ({ server, client }) => {
    server.on('stream', (stream) => stream.end('served'));
    await once(client, 'remoteSettings');
    const request = client.request(headers).resume();
    console.log(name, '|', await eventsOf(request), request.rstCode, '|', await text(client.request()));
  }, options);
}

await withPair(async ({ client }) => {
  await once(client, 'connect');
  const request = client.request(fields(1, 70_000));
  console.log('too large to send |', await eventsOf(request), request.rstCode, client.closed);
});

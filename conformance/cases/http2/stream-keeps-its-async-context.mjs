import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { withPair } from './fixtures/pair.mjs';

for (const side of ['client', 'server']) {
  for (const step of ['created', 'start', 'bodyChunkSent', 'bodySent', 'finish', 'error', 'close']) {
    subscribe(`http2.${side}.stream.${step}`, (message) => console.log(side, step, Object.keys(message).join()));
  }
}

const storage = new AsyncLocalStorage();
await withPair(async ({ server, client }) => {
  server.on('stream', (stream) => stream.end('answer'));
  for (const name of ['first', 'second']) {
    const request = storage.run(name, () => client.request({ ':method': 'POST' }).end('question'));
    for (const event of ['response', 'data']) request.on(event, () => console.log(event, storage.getStore()));
    await once(request, 'close');
  }
});

// What becomes of unread input, unsent output and other streams when one end finishes first.
import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { eventsOf, withPair } from './fixtures/pair.mjs';

const POST = { ':method': 'POST' };
const outcome = (error) => error?.code ?? 'done';
const roundTrip = (session) => new Promise((resolve) => session.ping(resolve));

async function bodyOf(stream) {
  let body = '';
  for await (const chunk of stream) body += chunk;
  return body;
}

await withPair(async ({ server, client }) => {
  server.on('stream', (stream) => stream.end('all of it').resume().session.close());
  const request = client.request();
  await once(client, 'goaway');
  for (let turn = 0; turn < 200; turn++) await nextTurn();
  console.log('a late reader, after the server has closed:', await bodyOf(request));
});

const EARLY_ANSWERS = {
  'a head, and then no body': (_request, response) => response.writeHead(401).end(),
  'end() alone': (_request, response) => response.end(),
  'an answer with a body': (_request, response) => response.end('no'),
  'an answer to a paused request': (request, response) => request.pause() && response.end('no'),
  'a file': ({ stream }) => stream.respondWithFile(import.meta.filename),
};
for (const [name, answer] of Object.entries(EARLY_ANSWERS)) {
  await withPair(async ({ server, client }) => {
    server.on('request', answer);
    const request = client.request(POST).resume();
    const [[served]] = await Promise.all([once(server, 'stream'), once(request, 'end')]);
    for (let trip = 0; trip < 3; trip++) await roundTrip(client);
    console.log(`${name} stops an upload:`, request.aborted);
    request.destroy();
    served.destroy();
  });
}

const INTERRUPTIONS = {
  'destroy()': (stream) => stream.destroy(),
  'close(INTERNAL_ERROR)': (stream) => stream.close(2),
  "its session's destroy()": (stream) => stream.session.destroy(),
};
for (const size of [1, 100_000]) {
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    await withPair(async ({ server, client }) => {
      client.request().on('error', () => {});
      const [stream] = await once(server, 'stream');
      await nextTurn();
      const seen = [];
      for (const event of ['aborted', 'finish', 'error', 'close']) stream.on(event, () => seen.push(event));
      const written = new Promise((resolve) => stream.write(Buffer.alloc(size), (error) => resolve(seen.push(outcome(error)))));
      interrupt(stream);
      seen.push('returned');
      await Promise.all([written, eventsOf(stream)]);
      console.log(`a write of ${size}, then ${name}:`, ...seen);
      client.destroy();
    });
  }
}

await withPair(async ({ server, client }) => {
  const requests = [client.request(POST), client.request(POST)].map((request) => request.resume());
  const [session] = await once(server, 'session');
  await new Promise((resolve) => server.on('stream', ({ id }) => id === 3 && resolve()));
  await nextTurn();
  const seen = Promise.all(requests.map(eventsOf));
  session.destroy();
  console.log('two streams of a destroyed session:', await seen, requests.map(({ rstCode }) => rstCode));
});

await withPair(async ({ server, client }) => {
  const [[session]] = await Promise.all([once(server, 'session'), once(client, 'remoteSettings')]);
  await roundTrip(client);
  await nextTurn();
  client.goaway(0, 1);
  await roundTrip(client);
  console.log('a GOAWAY that names a stream of its own closes the peer:', session.closed);
  client.close();
  console.log('close() destroys at once:', client.destroyed);
});

await withPair(async ({ server, client }) => {
  const request = client.request();
  const seen = eventsOf(request);
  server.on('request', (_request, response) => response.end().write('more', (error) => console.log('a write after end():', outcome(error))));
  request.resume();
  console.log(await seen, request.rstCode);
});

await withPair(async ({ server, client }) => {
  const request = client.request(POST).resume();
  const [stream] = await once(server, 'stream');
  await new Promise((resolve) => setTimeout(resolve));
  const seen = [];
  stream.respond({}, { waitForTrailers: true });
  stream.on('wantTrailers', () => seen.push('wantTrailers') && stream.sendTrailers({}));
  stream.write('a', () => seen.push('first'));
  stream.end('b', () => seen.push('second'));
  for (const turn of [1, 2, 3]) await nextTurn().then(() => seen.push(`turn ${turn}`));
  console.log('writes and trailers, by turn:', seen.join(', '));
  request.destroy();
});

// The order of a stream's events at each end, for each way in which an exchange can go.
import { eventsOf, withPair } from './fixtures/pair.mjs';

const POST = { ':method': 'POST' };
const get = (client) => client.request().resume();
const post = (client) => client.request(POST).resume().end('question');
const upload = (client) => client.request(POST).resume();
const afterInput = (act) => (stream) => stream.resume().on('end', () => act(stream));

const exchanges = {
  'a body': [get, (stream) => stream.end('answer')],
  'no body': [get, (stream) => stream.respond({ ':status': 204 })],
  'a late body': [get, (stream) => setImmediate(() => stream.end('answer'))],
  'two writes': [get, (stream) => stream.write('an', () => stream.end('swer'))],
  HEAD: [(client) => client.request({ ':method': 'HEAD' }), (stream) => stream.respond()],
  'an upload that is read': [post, afterInput((stream) => stream.end('answer'))],
  'an upload that is echoed': [post, (stream) => stream.pipe(stream)],
  'an upload that is ignored': [upload, (stream) => stream.end('answer')],
  'early hints': [
    get,
    (stream) => {
      stream.additionalHeaders({ ':status': 103 });
      stream.end('answer');
    },
  ],
  trailers: [
    post,
    afterInput((stream) => {
      stream.respond({}, { waitForTrailers: true });
      stream.on('wantTrailers', () => stream.sendTrailers({ status: 0 })).end('answer');
    }),
  ],
  'the server closes': [get, (stream) => stream.close()],
  'the server refuses': [upload, (stream) => stream.close(7)],
  'the server fails': [get, (stream) => stream.destroy(new Error('failed'))],
  'the client cancels': [
    (client) => {
      const request = get(client);
      return request.on('response', () => request.close(8));
    },
    (stream) => stream.respond(),
  ],
};

await withPair(async ({ server, client }) => {
  for (const [name, [ask, answer]] of Object.entries(exchanges)) {
    const served = new Promise((resolve) => {
      server.once('stream', (stream) => {
        resolve(eventsOf(stream));
        answer(stream);
      });
    });
    const request = ask(client);
    console.log(`${name}\n  client: ${await eventsOf(request)} (${request.rstCode})\n  server: ${await served}`);
  }
});

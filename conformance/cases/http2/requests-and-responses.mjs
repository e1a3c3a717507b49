// The compatibility API: what the client gets, and the order of the request's and the response's events.
import { text } from 'node:stream/consumers';
import { eventsOf, withPair } from './fixtures/pair.mjs';

const exchanges = {
  plain: [{}, (_, response) => response.end('answer')],
  empty: [{}, (_, response) => response.writeHead(204).end()],
  HEAD: [{ ':method': 'HEAD' }, (_, response) => response.end('answer')],
  headers: [
    { ':path': '/a?b', cookie: ['a=1', 'b=2'], accept: ['x', 'y'], name: 'é' },
    ({ method, url, httpVersion, headers: { cookie, accept, name } }, response) => {
      response.setHeader('Set-Cookie', ['a=1', 'b=2']);
      response.writeHead(201, ['x-list', 1, 'X-List', 2]);
      response.end(JSON.stringify([method, url, httpVersion, cookie, accept, name]));
    },
  ],
  echo: [{ ':method': 'POST', expect: '100-continue' }, (request, response) => request.pipe(response)],
  trailers: [
    {},
    (_, response) => {
      response.addTrailers({ 'grpc-status': 0 });
      response.end('answer');
    },
  ],
};

await withPair(async ({ server, client }) => {
  for (const [name, [headers, answer]] of Object.entries(exchanges)) {
    console.log(name);
    const served = new Promise((resolve) => {
      server.once('request', (request, response) => {
        response.sendDate = false;
        resolve(Promise.all([eventsOf(request), eventsOf(response)]));
        answer(request, response);
      });
    });
    const request = client.request(headers);
    for (const event of ['headers', 'response', 'trailers']) {
      request.on(event, (fields, flags) => console.log(' ', event, JSON.stringify(fields), flags));
    }
    if (request.writable) request.end('question');
    console.log('  body:', await text(request));
    console.log('  server:', await served);
  }
});

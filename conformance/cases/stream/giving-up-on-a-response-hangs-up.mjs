// A download that fails or is left halfway closes its connection, so that the server stops too.
import { once } from 'node:events';
import http from 'node:http';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

const server = http.createServer((_, response) => response.write('a part')).listen(0, '127.0.0.1');
await once(server, 'listening');

const readers = {
  'a failing destination': (response) =>
    pipeline(response, new Writable({ write: (_chunk, _encoding, done) => done(new Error('disk full')) })),
  async 'a loop that breaks'(response) {
    for await (const chunk of response) return String(chunk);
  },
  async 'a loop that throws'(response) {
    for await (const chunk of response) throw new Error(`${chunk} is wrong`);
  },
};
for (const [name, read] of Object.entries(readers)) {
  const request = http.get({ host: '127.0.0.1', port: server.address().port });
  const [[, served], [response]] = await Promise.all([once(server, 'request'), once(request, 'response')]);
  const hungUp = once(served, 'close');
  console.log(name, await read(response).catch(({ message }) => message));
  await hungUp;
  console.log(request.destroyed, response.destroyed, response.complete, served.writableFinished);
}
server.close();

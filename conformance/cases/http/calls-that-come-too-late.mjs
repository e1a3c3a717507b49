// What a message does when it is used after its end, or after its connection has gone.
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';

const ignore = () => {};
const closeOf = (emitter) => new Promise((resolve) => emitter.on('close', resolve));

/** act(response, note, { server, request }) runs in the handler. Prints what each end saw. */
async function exchange(name, act) {
  const server = http.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const [served, asked] = [[], []];
  const request = http.get({ host: '127.0.0.1', port: server.address().port, agent: false });
  request.on('response', (response) => asked.push(response.on('error', ignore).resume().statusCode));
  request.on('error', ({ code }) => asked.push(code));
  const [, response] = await once(server, 'request');
  for (const event of ['finish', 'error']) response.on(event, (error) => served.push(error?.code ?? event));
  const note = (what) => served.push(what?.code ?? what);
  await Promise.all([closeOf(request), closeOf(response), act(response, note, { server, request })]);
  await nextTurn();
  console.log(`${name}:`, served, asked);
  server.close();
}

async function abandon(response, request) {
  request.destroy();
  await closeOf(response);
}

await exchange('flushHeaders() after end()', (response) => response.end('a').flushHeaders());

await exchange('write() after end(), then destroy()', (response, note) => {
  response.end('a').write('b', note);
  response.destroy();
});

await exchange('end(data) once the client has gone', async (response, note, { request }) => {
  await abandon(response, request);
  response.end('a', () => note('first'));
  note(`headersSent: ${response.headersSent}`);
  response.end('b', () => note('second'));
});

await exchange('end() with all sent, once the client has gone', async (response, note, { request }) => {
  response.writeHead(200, { 'content-length': 1 }).write('a');
  await once(request, 'response');
  await closeOf(response);
  response.end(() => note('called back'));
});

await exchange('write(), then the socket is destroyed', (response, _note, { server }) => {
  response.write('a');
  server.closeAllConnections();
});

await exchange('a large response, then server.close()', async (response, note, { server, request }) => {
  await nextTurn();
  request.on('response', (answer) => answer.on('close', () => console.log('it came whole:', answer.complete)));
  response.end(Buffer.alloc(50_000_000));
  note(`writableFinished: ${response.writableFinished}`);
  server.close();
});

const talker = net.createServer((socket) => socket.resume().write('HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 0\r\n\r\n'));
await once(talker.listen(0, '127.0.0.1'), 'listening');
const request = http.get({ host: '127.0.0.1', port: talker.address().port, agent: false });
const [[socket], [response]] = await Promise.all([once(talker, 'connection'), once(request, 'response')]);
request.on('error', ({ code }) => console.log(code));
socket.end('more than was asked for');
await closeOf(request);
console.log('bytes after a whole response are dropped:', response.complete);
talker.close();

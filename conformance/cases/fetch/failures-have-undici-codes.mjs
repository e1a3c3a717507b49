import { once } from 'node:events';
import net from 'node:net';

const replies = {
  '/hang-up': '',
  '/cut-body': 'HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\nabc',
  '/cut-last-body': 'HTTP/1.1 200 OK\r\nconnection: close\r\ncontent-length: 9\r\n\r\nabc',
  '/not-http': 'nonsense\r\n\r\n',
  '/huge-head': `HTTP/1.1 200 OK\r\nx: ${'y'.repeat(20_000)}\r\n\r\n`,
};
const server = net.createServer((socket) => {
  socket.on('error', () => {}).once('data', (head) => socket.end(replies[`${head}`.split(' ')[1]] ?? ''));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;

async function show(path, init) {
  try {
    await (await fetch(origin + path, init)).text();
  } catch ({ message, cause }) {
    console.log(path, message, cause.name, cause.name === 'HTTPParserError' ? cause.message : cause.code);
  }
}

for (const path of Object.keys(replies)) await show(path);
await show('/framing', { headers: { 'transfer-encoding': 'chunked' } });
await show('/expect', { headers: { expect: '100-continue' } });
await show('/length', { method: 'POST', body: 'abc', headers: { 'content-length': '9' } });
await new Promise((resolve) => server.close(resolve));
await show('/refused');

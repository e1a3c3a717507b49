const { once } = require('events');
const { frame, readFrames, serveOnce } = require('./fixtures/server.cjs');

function echo(socket, { url, headers }) {
  console.log(url, headers['sec-websocket-protocol'], headers['x-name']);
  readFrames(socket, (opcode, payload) => socket[opcode === 8 ? 'end' : 'write'](frame(0x80 | opcode, payload)));
}

function attempt(act) {
  try {
    act();
  } catch (error) {
    console.log(error.name);
  }
}

async function main() {
  const url = await serveOnce(echo, { 'sec-websocket-protocol': 'b' });
  for (const args of [[], ['nowhere'], ['ftp://a'], [`${url}#`], [url, ['a', 'A']], [url, 'a b']]) {
    attempt(() => new WebSocket(...args));
  }
  const ws = new WebSocket(url.replace('ws', 'http'), { protocols: ['a', 'b'], headers: { 'x-name': 'Ada' } });
  attempt(() => ws.send('early'));
  attempt(() => ws.close(1001));
  attempt(() => ws.close(1000, 'é'.repeat(62)));
  await once(ws, 'open');
  console.log(ws.readyState, ws.protocol, ws.url === url, ws.binaryType);

  const messages = ['', 'héllo', 'a'.repeat(126), 'b'.repeat(70_000), new Blob(['blob']), Uint16Array.of(1, 2), 7];
  const echoes = [];
  for (const message of messages) ws.send(message);
  await new Promise((resolve) => (ws.onmessage = ({ data }) => echoes.push(data) === messages.length && resolve()));
  for (const data of echoes) console.log(data instanceof Blob ? await data.bytes() : [data.slice(0, 9), data.length]);

  ws.binaryType = 'arraybuffer';
  ws.send(Uint8Array.of(1, 2, 3).buffer);
  console.log((await once(ws, 'message'))[0].data);
  ws.close(3000, 'done');
  console.log(ws.readyState);
  const [event] = await once(ws, 'close');
  console.log(event instanceof require('http').CloseEvent, event.code, event.reason, event.wasClean, ws.readyState);
}
main();

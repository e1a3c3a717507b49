const { frame, serveOnce } = require('./fixtures/server.cjs');

const sending = (bytes) => serveOnce((socket) => socket.resume().write(Buffer.from(bytes)));
const answering = (fields) => serveOnce((socket) => socket.resume().end(), fields);
const servers = {
  'no switch': () => answering({ status: 404, 'content-length': 0 }),
  'wrong accept': () => answering({ 'sec-websocket-accept': 'a' }),
  'other protocol': () => answering({ upgrade: 'h2c' }),
  'unasked extension': () => answering({ 'sec-websocket-extensions': 'a' }),
  'hangs up': () => answering({}),
  masked: () => sending([0x81, 0x80, 0, 0, 0, 0]),
  'reserved bit': () => sending(frame(0xa1)),
  'unknown opcode': () => sending(frame(0x83)),
  'stray continuation': () => sending(frame(0x80, 'a')),
  'long ping': () => sending(frame(0x89, 'a'.repeat(126))),
  'bad text': () => sending(frame(0x81, [0xff])),
  'bad close code': () => sending(frame(0x88, [0, 1])),
  'endless frame': () => sending([0x82, 127, 0, 0, 1, 0, 0, 0, 0, 0]),
};

async function main() {
  for (const [name, start] of Object.entries(servers)) {
    const ws = new WebSocket(await start());
    const events = [];
    for (const type of ['open', 'message', 'error']) ws.addEventListener(type, () => events.push(type));
    const { code, wasClean } = await new Promise((resolve) => (ws.onclose = resolve));
    console.log(name, events, code, wasClean);
  }
}
main();

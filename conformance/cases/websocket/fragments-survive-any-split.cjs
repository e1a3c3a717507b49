const { once } = require('events');
const { setImmediate: turn } = require('timers/promises');
const { frame, readFrames, serveOnce } = require('./fixtures/server.cjs');

// One character is cut in two, with a ping in between.
const fragments = [frame(0x01, [0x63, 0xc3]), frame(0x89, 'ping'), frame(0x00), frame(0x80, [0xa9])];
const wire = Buffer.concat([...fragments, frame(0x81, 'x'.repeat(126)), frame(0x88)]);

async function main() {
  for (const size of [1, 2, 3, 7, wire.length]) {
    const [heard, answers] = [[], []];
    const url = await serveOnce(async (socket) => {
      readFrames(socket, (opcode, payload) => answers.push(`${opcode} ${payload}`) && opcode === 8 && socket.end());
      for (let at = 0; at < wire.length; at += size) await turn(socket.write(wire.subarray(at, at + size)));
    });
    const ws = new WebSocket(url);
    ws.onmessage = ({ data }) => heard.push(data.length > 9 ? data.length : data);
    const [{ code, wasClean }] = await once(ws, 'close');
    console.log(size, heard, answers, code, wasClean);
  }
}
main();

const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

// Each runs just after res.write('first'), with the socket from the 'connection' event.
const sequels = {
  'a raw write': (res, socket) => (socket.write('<raw>'), res.end('last')),
  'a corked raw write': (res, socket) => (socket.cork(), socket.write('<raw>'), res.write('next'), res.end()),
  'the end of the socket': (res, socket) => socket.end(),
  'a count of bytes': (res, socket) => res.end(`${socket.bytesWritten}`),
  'a look at the stream': (res) => res.end(`${res.socket.writableCorked} ${res.writableLength}`),
  'a write with a callback': (res) => res.write('next', () => res.end('last')),
  'a later write': (res) => setImmediate(() => res.end(`${res.writableLength} ${res.write('next')}`)),
  'a write past the limit': (res) => res.write('x'.repeat(70_000)) || res.once('drain', () => res.end('drained')),
};

async function main() {
  for (const [name, sequel] of Object.entries(sequels)) {
    let socket;
    const server = http.createServer((req, res) => {
      res.sendDate = false;
      res.write('first');
      sequel(res, socket);
    });
    server.on('connection', (accepted) => (socket = accepted));
    const answer = await exchange(await listen(server), request('GET /', 'Connection: close'));
    console.log(name, JSON.stringify(answer.slice(answer.indexOf('\r\n\r\n')).replace(/x{9,}/, (run) => run.length)));
    server.close();
  }
}
main();

// Opens keep-alive connections to itself, makes one request on each, and holds them all.
const http = require('node:http');
const net = require('node:net');

const count = Number(process.argv[2]);
let opened = 0;
let answered = 0;

function openNext() {
  if (opened++ >= count) return;
  const socket = net.connect(server.address().port, '127.0.0.1');
  socket.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
  socket.once('data', () => (++answered === count ? process.exit() : openNext()));
}

const server = http.createServer({ keepAliveTimeout: 600_000 }, (request, response) => response.end('hello'));
server.listen(0, '127.0.0.1', () => {
  for (let lane = 0; lane < 32; lane++) openNext();
});

// A response closes after the socket listeners that are older than it, and a queued response a tick later.
const http = require('http');
const net = require('net');
const { scene, watch } = require('../ordering/fixtures/ruler.cjs');

scene('two requests, then a hang-up', () => {
  let client;
  const server = http.createServer((req, res) => {
    watch(`request ${req.url}`, req, 'aborted error close');
    watch(`response ${req.url}`, res, 'close');
    watch(`socket of ${req.url}`, req.socket, 'close');
    client.destroy();
    server.close();
  });
  server.on('connection', (socket) => watch('connection', socket, 'close'));
  server.listen(0, '127.0.0.1', () => {
    client = net.connect(server.address().port, '127.0.0.1');
    client.write('GET /a HTTP/1.1\r\nHost: a\r\n\r\nGET /b HTTP/1.1\r\nHost: a\r\n\r\n');
  });
});

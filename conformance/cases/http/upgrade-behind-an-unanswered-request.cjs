// It is still an upgrade, with its head bytes, and the earlier response still closes.
const http = require('node:http');
const net = require('node:net');

const server = http.createServer((req, res) => {
  console.log('request', req.url);
  req.on('end', () => console.log('request end')).resume();
  res.on('close', () => console.log('response close'));
});
server.on('upgrade', (req, socket, head) => {
  console.log('upgrade', req.url, `${head}`, socket.readableFlowing);
  socket.destroy();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').resume();
  const upgrade = 'GET /b HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: chat\r\n\r\n';
  client.write(`GET /a HTTP/1.1\r\nHost: a\r\n\r\n${upgrade}hello`);
});

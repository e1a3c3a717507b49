const http = require('http');
const { listen, request } = require('./fixtures/wire.cjs');

const server = http.createServer((req, res) => {
  res.on('close', () => console.log('closed', req.url));
  if (req.url === '/2') server.close();
});
listen(server).then((port) => require('net').connect(port, '127.0.0.1').end(request('GET /1') + request('GET /2')));

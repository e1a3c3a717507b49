const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const server = http.createServer({ headersTimeout: 20, connectionsCheckingInterval: 10 });
listen(server).then(async (port) => {
  console.log(JSON.stringify(await exchange(port, 'GET / HTTP/1.1\r\nHo')));
  console.log(JSON.stringify(await exchange(port, '')));
  server.close();
});

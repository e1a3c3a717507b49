const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const server = http.createServer({ keepAliveTimeout: 10, keepAliveTimeoutBuffer: 0 }, (req, res) => res.end('kept'));
listen(server).then(async (port) => {
  console.log(JSON.stringify(await exchange(port, request('GET /'))));
  server.close();
});

const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const server = http.createServer((req, res) => res.end('plain'));
listen(server).then(async (port) => {
  const offer = ['Connection: upgrade, close', 'Upgrade: echo'];
  console.log(JSON.stringify(await exchange(port, request('GET /', ...offer))));
  for (const event of ['upgrade', 'connect']) server.on(event, (req, socket, head) => socket.end(`${event} ${req.url} ${head}`));
  console.log(await exchange(port, `${request('GET /', ...offer)}early`));
  console.log(await exchange(port, `${request('CONNECT b:1')}early`));
  server.close();
});

const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const waiting = [];
const server = http.createServer((req, res) => {
  res.sendDate = false;
  res.on('finish', () => console.log('finish', req.url)).on('close', () => console.log('close', req.url));
  console.log('request', req.url, 'has socket:', res.socket !== null);
  if (waiting.unshift(res) === 3) for (const each of waiting) each.end(each.req.url);
});
listen(server).then(async (port) => {
  console.log(JSON.stringify(await exchange(port, request('GET /1') + request('GET /2') + request('GET /3', 'Connection: close'))));
  server.close();
});

const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const routes = {
  '/length': (res) => res.end('é'),
  '/chunks': (res) => res.write('a', () => res.end(Buffer.from('bc'))),
  '/head-first': (res) => res.writeHead(201, 'Made', { A: [1, 2] }).end('6869', 'hex'),
  '/merged': (res) => res.setHeader('a', 0).appendHeader('B', 1).appendHeader('b', 2).writeHead(200, ['A', 1, 'A', 2]).end(),
  '/304': (res) => res.writeHead(304).end('dropped'),
  '/trailers': (res) => {
    res.setHeader('Trailer', 'Sum');
    res.addTrailers({ Sum: 3 });
    res.end('abc');
  },
  '/hints': (res) => {
    res.writeEarlyHints({ link: '</a.css>; rel=preload' });
    res.removeHeader('date');
    res.end();
  },
};
const server = http.createServer((req, res) => routes[req.url](res));
listen(server).then(async (port) => {
  for (const path in routes) console.log(JSON.stringify(await exchange(port, request(`GET ${path}`, 'Connection: close'))));
  console.log(JSON.stringify(await exchange(port, request('HEAD /length') + 'GET /chunks HTTP/1.0\r\n\r\n')));
  console.log(JSON.stringify(await exchange(port, request('PUT /length', 'Expect: 100-continue', 'Connection: close'))));
  server.close();
});

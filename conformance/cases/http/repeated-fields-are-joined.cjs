const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const server = http.createServer((req, res) => {
  console.log(req.httpVersion, req.headers, req.headersDistinct.age, req.rawHeaders.slice(2, 6), req.trailers);
  req.resume().on('end', () => res.end(console.log(req.trailers, req.rawTrailers)));
});
const twice = ['Age', 'Cookie', 'Set-Cookie', 'X', 'constructor'].flatMap((name) => [`${name}: 1`, `${name}:\t\xe9 `]);
listen(server).then(async (port) => {
  await exchange(port, `${request('POST /', ...twice, 'Connection: close', 'Transfer-Encoding: chunked')}0\r\nSum: 1\r\n\r\n`);
  server.close();
});

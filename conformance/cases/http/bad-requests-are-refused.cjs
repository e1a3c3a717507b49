const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const chunked = request('POST /', 'Transfer-Encoding: chunked');
const inputs = {
  'unknown method': request('BREW /'),
  'bad version': 'GET / HTTP/7.1\r\n\r\n',
  'no host': 'GET / HTTP/1.1\r\n\r\n',
  'space in path': request('GET /a b'),
  'raw UTF-8 in path': request('GET /\xc3\xa9', 'Connection: close'),
  'bare LF': request('GET /', 'A: b\nC: d'),
  'folded line': request('GET /', 'A: b', ' c'),
  'NUL in value': request('GET /', 'A: \0'),
  'two lengths': request('POST /', 'Content-Length: 1', 'Content-Length: 1'),
  'length and chunks': request('POST /', 'Content-Length: 1', 'Transfer-Encoding: chunked'),
  'chunks and length': request('POST /', 'Transfer-Encoding: chunked', 'Content-Length: 1'),
  'unknown coding': request('POST /', 'Transfer-Encoding: gzip'),
  'bad chunk size': `${chunked}x\r\n`,
  'chunk overruns': `${chunked}1\r\nab\r\n`,
  'length in trailer': `${chunked}0\r\nContent-Length: 1\r\n\r\n`,
  'largest head': request('GET /', 'Connection: close', `A: ${'a'.repeat(16384 - 23)}`),
  'one byte more': request('GET /', 'Connection: close', `A: ${'a'.repeat(16384 - 22)}`),
  'unknown expectation': request('GET /', 'Expect: much', 'Connection: close'),
};
let code;
const server = http.createServer((req, res) => req.resume().on('end', () => res.end()));
server.on('connection', (socket) => socket.on('error', (error) => (code = error.code)));
listen(server).then(async (port) => {
  for (const [name, text] of Object.entries(inputs)) {
    code = '';
    console.log(`${name}:`, (await exchange(port, text)).split('\r\n')[0], code);
  }
  server.close();
});

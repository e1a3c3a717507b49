const http = require('http');
const { listen } = require('./fixtures/wire.cjs');

let client;
const server = http.createServer((req, res) => {
  for (const event of ['aborted', 'error', 'close']) req.on(event, (error) => console.log('req', event, error?.code));
  req.signal.addEventListener('abort', () => console.log('signal'));
  res.on('close', () => {
    console.log('res close', res.writableFinished, res.destroyed);
    res.write('late', (error) => console.log(error.code));
    server.close();
  });
  client.resetAndDestroy();
});
listen(server).then((port) => {
  client = require('net').connect(port, '127.0.0.1');
  client.write('POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n');
});

const http = require('http');
const { listen } = require('./fixtures/wire.cjs');

const block = Buffer.alloc(1 << 20, 'x');
const server = http.createServer((req, res) => req.pipe(res));
listen(server).then((port) => {
  let received = 0;
  let left = 24;
  const req = http.request({ host: '127.0.0.1', port, method: 'PUT' }, async (res) => {
    for await (const chunk of res) received += chunk.length;
    console.log(received / block.length, res.complete);
    server.close();
  });
  const send = () => (left-- === 0 ? req.end() : req.write(block) && console.log('room after a whole block'));
  req.on('drain', send);
  send();
});

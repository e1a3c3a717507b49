const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

let finishBusy;
const server = http.createServer({ keepAliveTimeout: 0 }, (req, res) => {
  if (req.url === '/idle') return res.end('first', () => server.emit('idle'));
  server.close(() => console.log('server closed'));
  finishBusy = () => res.setHeader('Connection', 'close').end('second');
});
listen(server).then(async (port) => {
  const idle = exchange(port, request('GET /idle'));
  await require('events').once(server, 'idle');
  const busy = exchange(port, request('GET /busy'));
  console.log('idle connection closed after:', (await idle).split('\r\n').at(-1));
  finishBusy();
  const answer = (await busy).split('\r\n').at(-1);
  process.on('exit', () => console.log('busy connection got:', answer));
});

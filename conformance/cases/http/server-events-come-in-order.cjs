const http = require('http');
const { listen, exchange, request } = require('./fixtures/wire.cjs');

const server = http.createServer((req, res) => {
  const log = (text) => console.log(req.url, text);
  log(`complete ${req.complete}`);
  if (req.url === '/read') req.on('data', (chunk) => log(`data ${chunk}`));
  if (req.url !== '/untouched') for (const event of ['end', 'close']) req.on(event, () => log(`req ${event}`));
  for (const event of ['prefinish', 'finish', 'close']) res.on(event, () => log(`res ${event}`));
  process.nextTick(() => log(`tick, complete ${req.complete}`));
  Promise.resolve().then(() => log('microtask'));
  res.end('', () => log('callback'));
  log(`ended ${res.writableEnded}`);
  setImmediate(() => log(`later: ended ${req.readableEnded}, destroyed ${req.destroyed}, aborted ${req.aborted}`));
});
listen(server).then(async (port) => {
  for (const path of ['/untouched', '/watched']) await exchange(port, request(`GET ${path}`, 'Connection: close'));
  for (const path of ['/read', '/unread']) await exchange(port, request(`POST ${path}`, 'Connection: close', 'Content-Length: 2') + 'hi');
  server.close();
});

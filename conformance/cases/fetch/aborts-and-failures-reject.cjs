const http = require('http');
const { listen } = require('../http/fixtures/wire.cjs');

let controller;
const server = http.createServer((req, res) => {
  if (req.url === '/silent') controller.abort();
  else res.write('part', () => req.url === '/cut' && res.destroy());
  res.on('close', () => server.emit('gone'));
});
const show = (label, promise) => promise.catch((error) => console.log(label, error.name, error.message));
listen(server).then(async (port) => {
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`, { signal: (controller = new AbortController()).signal });
  const gone = () => require('events').once(server, 'gone');
  await Promise.all([gone(), show('waiting:', get('/silent'))]);
  const reading = (await get('/endless')).text();
  controller.abort(new RangeError('enough'));
  await Promise.all([gone(), show('reading:', reading)]);
  await Promise.all([gone(), (await get('/endless')).body.cancel()]);
  await show('cut:', get('/cut').then((res) => res.text()));
  server.close();
  server.closeAllConnections();
  await show('refused:', get('/'));
  await show('relative:', fetch('/path'));
  await show('scheme:', fetch('ftp://127.0.0.1/'));
});

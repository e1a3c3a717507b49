const http = require('http');
const { listen } = require('./fixtures/wire.cjs');

const server = http.createServer((req, res) => {
  if (req.url === '/hang-up') req.socket.destroy();
  else if (req.url === '/cut') res.write('part', () => res.destroy());
  else res.end('all');
});
function trace(port, path, prepare) {
  const events = [];
  const watch = (label, emitter, names) => {
    for (const name of names) emitter.on(name, (value) => events.push(`${label} ${name} ${value?.code ?? ''}`.trim()));
  };
  const req = http.get({ host: '127.0.0.1', port, path }, (res) => watch('res', res, ['data', 'end', 'aborted', 'error', 'close']));
  watch('req', req, ['socket', 'finish', 'response', 'abort', 'error', 'close']);
  prepare?.(req);
  return new Promise((resolve) => req.on('close', () => setImmediate(resolve))).then(() =>
    console.log(path, `reused ${req.reusedSocket}:`, events.join(', ')),
  );
}
listen(server).then(async (port) => {
  for (const path of ['/first', '/again', '/hang-up', '/cut']) await trace(port, path);
  await trace(port, '/destroyed', (req) => req.destroy());
  await trace(port, '/aborted', (req) => req.abort());
  server.close();
});

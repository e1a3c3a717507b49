const net = require('node:net');
const { subscribe } = require('node:diagnostics_channel');
const { PerformanceObserver } = require('node:perf_hooks');

const seen = new Set();
for (const name of ['net.client.socket', 'net.server.socket', 'tracing:net.server.listen:asyncStart', 'tracing:net.server.listen:asyncEnd']) {
  subscribe(name, (message) => seen.add(`${name} ${Object.keys(message)}`));
}
new PerformanceObserver((list) => seen.add(list.getEntries().map(({ name, detail }) => `${name} ${detail.host}`)[0])).observe({ type: 'net' });

const server = net.createServer((socket) => socket.end('abcdefgh')).listen(0, '127.0.0.1', () => {
  const pieces = [];
  const onread = { buffer: Buffer.alloc(3), callback: (size, buffer) => void pieces.push(buffer.toString('utf8', 0, size)) };
  const client = net.connect({ port: server.address().port, host: '127.0.0.1', onread, typeOfService: 16 });
  client.on('connect', () => console.log(client.getTypeOfService(), client.setTypeOfService(32).getTypeOfService()));
  client.on('close', () => server.close(() => console.log(pieces)));
});
process.on('exit', () => console.log([...seen].sort()));

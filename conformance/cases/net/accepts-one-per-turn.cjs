// Clients connect together; the server takes one in each poll.
const net = require('net');
const { serve } = require('../ordering/fixtures/sockets.cjs');
const { folder, log, say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

scene('three clients', () => {
  const server = net.createServer((socket) => { log('connection'); socket.destroy(); });
  serve(server, (address) => { for (const name of 'abc') watch(name, net.connect(address), 'connect end close'); });
});
scene('unix socket', () => {
  const server = watch('server', net.createServer((socket) => socket.end('x')), 'listening connection').unref().listen(`${folder}/socket`);
  watch('client', net.connect(`${folder}/socket`), 'connect data end close').on('close', () => server.close());
});
scene('over the limit', () => {
  const server = Object.assign(watch('server', net.createServer((socket) => socket.unref()), 'connection drop'), { maxConnections: 1 });
  serve(server, (address) => { for (const name of 'ab') watch(name, net.connect(address).unref(), 'connect close'); server.getConnections(say('count')); });
});

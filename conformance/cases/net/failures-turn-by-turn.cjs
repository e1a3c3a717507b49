// Refusals, resets and aborts.
const net = require('net');
const { serve, connected } = require('../ordering/fixtures/sockets.cjs');
const { folder, say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const EVENTS = 'connect end finish error close';
scene('refused', () => { const server = serve(net.createServer(), (address) => { server.close(); watch('client', net.connect(address), EVENTS).write('a', say('wrote')); }); });
scene('no such path', () => watch('client', net.connect(`${folder}/missing`), EVENTS));
scene('address in use', () => serve(net.createServer(), (address) => watch('second', net.createServer().listen(address), 'listening error close')));
scene('destroyed at once', () => serve(net.createServer(say('connection')), (address) => watch('client', net.connect(address), EVENTS).destroy()));
scene('closed before listening', () => watch('server', net.createServer().listen(0), 'listening close').close(say('callback')));
scene('never listened', () => watch('server', net.createServer(), 'close').close(say('callback')));
scene('reset', () => connected((client, server) => { watch('server', server, EVENTS); watch('client', client, EVENTS).resetAndDestroy(); }));
scene('write after the end', () => connected((client, server) => {
  watch('server', server, EVENTS).end();
  watch('client', client, EVENTS).on('end', () => setImmediate(() => client.write('late', say('wrote'))));
}));
scene('half open', () => connected((client, server) => {
  watch('server', server, EVENTS).resume().on('end', () => server.end('bye'));
  watch('client', client, `data ${EVENTS}`).end();
}, { allowHalfOpen: true }));

// Connecting, echoing and ending, with the turn of each event.
const net = require('net');
const { serve } = require('../ordering/fixtures/sockets.cjs');
const { say, scene, watch, within } = require('../ordering/fixtures/ruler.cjs');

const EVENTS = 'data end finish error close';
const echo = (start) => {
  const server = net.createServer((socket) => { watch('server socket', socket, EVENTS).pipe(socket); server.close(say('closed')); });
  watch('server', server, 'listening connection close');
  serve(server, (address) => start(watch('client', within('client', () => net.connect(address)), `connect ready ${EVENTS}`)));
};
scene('end before connect', () => echo((client) => { client.write('a', say('wrote')); client.end('b', say('ended')); }));
scene('end after the echo', () => echo((client) => client.on('connect', () => client.write('a')).on('data', () => client.end())));
scene('destroy on connect', () => echo((client) => client.on('connect', () => client.destroy())));
scene('by name', () => {
  const server = net.createServer((socket) => socket.end());
  serve(server, ({ port }) => watch('client', net.connect({ port, host: 'localhost', family: 4 }), `lookup connect ${EVENTS}`));
});

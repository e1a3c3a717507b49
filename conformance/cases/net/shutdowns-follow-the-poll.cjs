// Ends that were asked for in a poll finish after it, in the order of asking.
const net = require('net');
const { folder, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const EVENTS = 'data end finish close';
scene('both ends at once', () => {
  const server = net.createServer((socket) => { watch('server', socket, EVENTS).end('b'); server.close(); });
  server.listen(`${folder}/socket`, () => watch('client', net.connect(`${folder}/socket`), `connect ${EVENTS}`).end('a'));
});

// A write that the system cannot take at once finishes in poll: 'drain' first, then its callback.
const { connected } = require('../ordering/fixtures/sockets.cjs');
connected((client, server) => {
  console.log('taken', client.write(Buffer.alloc(32 << 20), () => console.log('large written')));
  client.write('x', () => console.log('small written'));
  client.on('drain', () => { console.log('drain'); client.end(() => console.log('ended')); });
  process.nextTick(() => console.log('tick'));
  setImmediate(() => { console.log('immediate'); server.resume(); });
});

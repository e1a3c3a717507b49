// Sockets, the pool and ports take their places in one queue; signals always come last.
const fs = require('fs');
const { once } = require('events');
const { setImmediate: nextTurn } = require('timers/promises');
const { waitForPool } = require('./fixtures/ruler.cjs');
const { connected } = require('./fixtures/sockets.cjs');

connected(async (client, server) => {
  const { port1, port2 } = new MessageChannel();
  const steps = {
    client: () => (server.write('x'), once(client, 'data')),
    server: () => (client.write('x'), once(server, 'data')),
    port: () => (port2.postMessage(1), once(port1, 'message')),
    signal: () => new Promise((resolve) => process.once('SIGUSR2', resolve).kill(process.pid, 'SIGUSR2')),
    pool: () => new Promise((resolve) => waitForPool(fs.stat('.', resolve))),
  };
  for (const order of ['server pool', 'pool server', 'signal client pool server', 'port server pool', 'server port client']) {
    // A descriptor keeps its place until a poll has found it idle.
    await fs.promises.stat('.');
    for (let turn = 0; turn < 3; turn++) await nextTurn();
    const served = [];
    await Promise.all(order.split(' ').map((name) => steps[name]().then(() => served.push(name))));
    console.log(order, '->', served.join(' '));
  }
  client.end();
});

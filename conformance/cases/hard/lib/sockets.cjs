// Loopback servers for scenes. Each is unref'd, so none needs closing.
const net = require('net');

/** Calls then with the address once the server listens. */
function serve(server, then) {
  return server.unref().listen(0, '127.0.0.1', () => then({ host: '127.0.0.1', port: server.address().port }));
}

/** Calls then with both ends of a connection, in a turn of its own. */
function connected(then, options = {}) {
  let client;
  const server = net.createServer(options, (accepted) => {
    server.close();
    setImmediate(then, client, accepted);
  });
  serve(server, (address) => (client = net.connect({ ...address, ...options })));
}

module.exports = { serve, connected };

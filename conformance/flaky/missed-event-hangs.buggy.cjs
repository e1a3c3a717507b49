// A listener for 'connection' is added only after a file has been read. If the client is first, the program hangs.
// Explained by: the event `connection`
'use strict';
const fs = require('node:fs');
const net = require('node:net');
const { listen } = require('./fixtures/helpers.cjs');
const { once } = require('node:events');

(async () => {
  const server = net.createServer();
  const port = await listen(server);
  setTimeout(() => net.connect(port, '127.0.0.1').resume(), 25);
  const greeting = await fs.promises.readFile(__filename);
  const [socket] = await once(server, 'connection'); // races
  socket.end(greeting);
  server.close();
})();

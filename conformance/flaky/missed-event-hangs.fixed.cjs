// missed-event-hangs.buggy.cjs without its race.
'use strict';
const fs = require('node:fs');
const net = require('node:net');
const { listen } = require('./fixtures/helpers.cjs');
const { once } = require('node:events');

(async () => {
  const server = net.createServer();
  const port = await listen(server);
  setTimeout(() => net.connect(port, '127.0.0.1').resume(), 25);
  const connection = once(server, 'connection');
  const greeting = await fs.promises.readFile(__filename);
  const [socket] = await connection;
  socket.end(greeting);
  server.close();
})();

// A client takes each 'data' event for one whole line of JSON. TCP may split it anywhere.
// Explained by: the connection to port
'use strict';
const assert = require('node:assert');
const net = require('node:net');
const { listen } = require('./fixtures/helpers.cjs');

const message = JSON.stringify({ items: Array(300).fill('widget') });
const server = net.createServer((socket) => socket.end(`${message}\n`)); // races

listen(server).then((port) => {
  const socket = net.connect(port, '127.0.0.1').on('close', () => server.close());
  socket.on('data', (line) => assert.strictEqual(JSON.parse(line).items.length, 300)); // races
});

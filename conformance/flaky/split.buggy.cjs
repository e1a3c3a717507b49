// split 0.1.2 joins chunks as text, so a line is right only if no read ends inside a character.
// Explained by: the connection to port
'use strict';
const assert = require('node:assert');
const net = require('node:net');
const { listen } = require('./fixtures/helpers.cjs');

const split = require('split-buggy');

const lines = [];
const server = net.createServer((socket) => {
  socket.pipe(split()).on('data', (line) => lines.push(line));
  socket.on('close', () => server.close());
});
server.on('close', () => assert.strictEqual(lines[0], 'total: 12 €'));

listen(server).then((port) => net.connect(port, '127.0.0.1').end('total: 12 €\n')); // races

// split.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const net = require('node:net');
const { listen } = require('./fixtures/helpers.cjs');

const split = require('split-fixed');

const lines = [];
const server = net.createServer((socket) => {
  socket.pipe(split()).on('data', (line) => lines.push(line));
  socket.on('close', () => server.close());
});
server.on('close', () => assert.strictEqual(lines[0], 'total: 12 €'));

listen(server).then((port) => net.connect(port, '127.0.0.1').end('total: 12 €\n'));

// tcp-framing.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const net = require('node:net');
const { listen } = require('./fixtures/helpers.cjs');

const message = JSON.stringify({ items: Array(300).fill('widget') });
const server = net.createServer((socket) => socket.end(`${message}\n`));

listen(server).then((port) => {
  const socket = net.connect(port, '127.0.0.1').on('close', () => server.close());
  const lines = require('node:readline').createInterface({ input: socket });
  lines.on('line', (line) => assert.strictEqual(JSON.parse(line).items.length, 300));
});

// datagram-order.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const dgram = require('node:dgram');

const socket = dgram.createSocket('udp4');
const parts = [];

socket.on('message', (message) => {
  const [index, text] = message.toString().split(':');
  parts.push({ index, text });
  if (parts.length < 2) return;
  socket.close();
  parts.sort((a, b) => a.index - b.index);
  assert.strictEqual(parts.map((part) => part.text).join(' '), 'hello world');
});

socket.bind(0, '127.0.0.1', () => {
  for (const part of ['0:hello', '1:world']) socket.send(part, socket.address().port, '127.0.0.1');
});

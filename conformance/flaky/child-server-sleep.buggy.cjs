// A test gives a server in a child process 300 ms to start, in place of waiting until it listens.
// Explained by: server.sock. It passes
'use strict';
const assert = require('node:assert');
const net = require('node:net');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { fork } = require('node:child_process');

async function main() {
  const socket = path.join(temporaryFolder(), 'server.sock');
  const child = fork(__filename, [socket]);
  await sleep(300);
  for await (const reply of net.connect(socket).setEncoding('utf8')) assert.strictEqual(reply, '!');
  child.kill();
}

if (process.send) net.createServer((client) => client.end('!')).listen(process.argv[2], () => process.send('ready'));
else main();

// child-server-sleep.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const net = require('node:net');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { fork } = require('node:child_process');

async function main() {
  const socket = path.join(temporaryFolder(), 'server.sock');
  const child = fork(__filename, [socket]);
  await Promise.all([sleep(300), new Promise((resolve) => child.once('message', resolve))]);
  for await (const reply of net.connect(socket).setEncoding('utf8')) assert.strictEqual(reply, '!');
  child.kill();
}

if (process.send) net.createServer((client) => client.end('!')).listen(process.argv[2], () => process.send('ready'));
else main();

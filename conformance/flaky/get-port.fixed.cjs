// get-port.buggy.cjs without its race.
'use strict';
const fs = require('node:fs');
const net = require('node:net');
const { listen, sleep } = require('./fixtures/helpers.cjs');

const getPort = require('get-port-fixed');

async function startService(preferred) {
  const port = await getPort({ port: preferred, host: '127.0.0.1' });
  await fs.promises.readFile(__filename); // its configuration
  const server = net.createServer();
  await listen(server, port);
  return server;
}

(async () => {
  const probe = net.createServer();
  const preferred = await listen(probe);
  probe.close();
  const servers = await Promise.all([startService(preferred), sleep(30).then(() => startService(preferred))]);
  for (const server of servers) server.close();
})();

// get-port 4.2.0 does not remember the ports that it has handed out, so two services can get the same one.
// Explained by: A and B share port
'use strict';
const fs = require('node:fs');
const net = require('node:net');
const { listen, sleep } = require('./fixtures/helpers.cjs');

const getPort = require('get-port-buggy');

async function startService(preferred) {
  const port = await getPort({ port: preferred, host: '127.0.0.1' }); // races
  await fs.promises.readFile(__filename); // its configuration
  const server = net.createServer();
  await listen(server, port); // races
  return server;
}

(async () => {
  const probe = net.createServer();
  const preferred = await listen(probe);
  probe.close();
  const servers = await Promise.all([startService(preferred), sleep(30).then(() => startService(preferred))]);
  for (const server of servers) server.close();
})();

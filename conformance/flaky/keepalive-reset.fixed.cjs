// keepalive-reset.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const http = require('node:http');
const { get, listen, sleep } = require('./fixtures/helpers.cjs');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => {
  res.end('pong');
  if (req.url === '/first') setTimeout(() => req.socket.destroy(), 40);
});
const ping = (port, url) => get(port, url, agent).catch(() => get(port, url));

(async () => {
  const port = await listen(server);
  await ping(port, '/first');
  await sleep(55);
  const second = await ping(port, '/second').catch((error) => ({ body: error.code }));
  agent.destroy();
  server.close();
  assert.strictEqual(second.body, 'pong');
})();

// The server closes an idle keep-alive connection. A client that reuses it before it has seen that gets ECONNRESET.
// Explained by: the connection to port
'use strict';
const assert = require('node:assert');
const http = require('node:http');
const { get, listen, sleep } = require('./fixtures/helpers.cjs');

const agent = new http.Agent({ keepAlive: true });
const server = http.createServer((req, res) => {
  res.end('pong');
  if (req.url === '/first') setTimeout(() => req.socket.destroy(), 40); // races
});
const ping = (port, url) => get(port, url, agent);

(async () => {
  const port = await listen(server);
  await ping(port, '/first');
  await sleep(55);
  const second = await ping(port, '/second').catch((error) => ({ body: error.code })); // races
  agent.destroy();
  server.close();
  assert.strictEqual(second.body, 'pong');
})();

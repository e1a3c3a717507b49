// A proxy answers 504 after 200 ms, but answers again when the slow upstream returns.
// Explained by: the object `res`
'use strict';
const assert = require('node:assert');
const http = require('node:http');
const { get, listen } = require('./fixtures/helpers.cjs');

const upstream = http.createServer((req, res) => res.end('data'));
const proxy = http.createServer(async (req, res) => {
  const timer = setTimeout(() => res.writeHead(504).end(), 200); // races
  const { body } = await get(upstream.address().port, '/');
  clearTimeout(timer);
  res.writeHead(200).end(body); // races
});

(async () => {
  await listen(upstream);
  const { status } = await get(await listen(proxy), '/');
  proxy.close();
  upstream.close();
  assert.ok(status === 200 || status === 504);
})();

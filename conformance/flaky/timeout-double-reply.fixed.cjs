// timeout-double-reply.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const http = require('node:http');
const { get, listen } = require('./fixtures/helpers.cjs');

const upstream = http.createServer((req, res) => res.end('data'));
const proxy = http.createServer(async (req, res) => {
  const timer = setTimeout(() => res.writeHead(504).end(), 200);
  const { body } = await get(upstream.address().port, '/');
  clearTimeout(timer);
  if (!res.headersSent) res.writeHead(200).end(body);
});

(async () => {
  await listen(upstream);
  const { status } = await get(await listen(proxy), '/');
  proxy.close();
  upstream.close();
  assert.ok(status === 200 || status === 504);
})();

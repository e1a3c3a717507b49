// Two sign-ups for one name check that a file is absent and then write it. Both can succeed.
// Explained by: ada.json
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { get, listen, sleep, temporaryFolder } = require('./fixtures/helpers.cjs');

const file = path.join(temporaryFolder(), 'ada.json');
const succeeds = (promise) => promise.then(() => true).catch(() => false);
const server = http.createServer(async (req, res) => {
  const taken = await succeeds(fs.promises.access(file)); // races
  if (!taken) await fs.promises.writeFile(file, '{}'); // races
  res.writeHead(taken ? 409 : 201).end();
});

(async () => {
  const port = await listen(server);
  const replies = await Promise.all([get(port, '/signup'), sleep(50).then(() => get(port, '/signup'))]);
  server.close();
  assert.deepStrictEqual(replies.map((reply) => reply.status).sort(), [201, 409]);
})();

// signup-file.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { get, listen, sleep, temporaryFolder } = require('./fixtures/helpers.cjs');

const file = path.join(temporaryFolder(), 'ada.json');
const succeeds = (promise) => promise.then(() => true).catch(() => false);
const server = http.createServer(async (req, res) => {
  const taken = !(await succeeds(fs.promises.writeFile(file, '{}', { flag: 'wx' })));
  res.writeHead(taken ? 409 : 201).end();
});

(async () => {
  const port = await listen(server);
  const replies = await Promise.all([get(port, '/signup'), sleep(50).then(() => get(port, '/signup'))]);
  server.close();
  assert.deepStrictEqual(replies.map((reply) => reply.status).sort(), [201, 409]);
})();

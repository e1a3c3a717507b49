// express-json-spaces.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const http = require('node:http');
const { get, listen, sleep } = require('./fixtures/helpers.cjs');

const app = require('express')();
app.get('/user', async (req, res) => {
  await fs.promises.readFile(__filename); // the database
  res.type('json').send(JSON.stringify({ name: 'ada' }, null, req.query.pretty ? 2 : 0));
});

(async () => {
  const server = http.createServer(app);
  const port = await listen(server);
  await get(port, '/user');
  const [pretty, plain] = await Promise.all([get(port, '/user?pretty=1'), sleep(15).then(() => get(port, '/user'))]);
  server.close();
  assert.deepStrictEqual([pretty.body.includes('\n'), plain.body.includes('\n')], [true, false]);
})();

// A handler switches the app-wide 'json spaces' on, awaits, and switches it off. A request served in between loses.
// https://github.com/expressjs/express/issues/3536
// Explained by: the property `json spaces`
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const http = require('node:http');
const { get, listen, sleep } = require('./fixtures/helpers.cjs');

const app = require('express')();
app.get('/user', async (req, res) => {
  if (req.query.pretty) app.set('json spaces', 2);
  await fs.promises.readFile(__filename); // the database
  res.json({ name: 'ada' }); // races
  app.set('json spaces', 0); // races
});

(async () => {
  const server = http.createServer(app);
  const port = await listen(server);
  await get(port, '/user');
  const [pretty, plain] = await Promise.all([get(port, '/user?pretty=1'), sleep(15).then(() => get(port, '/user'))]);
  server.close();
  assert.deepStrictEqual([pretty.body.includes('\n'), plain.body.includes('\n')], [true, false]);
})();

// Two nedb 1.8.0 Datastores load one file. Both rewrite it through one temporary name, and the second rename fails.
// Explained by: users.db
'use strict';
const assert = require('node:assert');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');

const Datastore = require('nedb');

const filename = path.join(temporaryFolder(), 'users.db');
const load = () => new Promise((resolve) => new Datastore({ filename }).loadDatabase(resolve));
const open = load;

(async () => {
  const first = open(); // races
  await sleep(40);
  const errors = await Promise.all([first, open()]); // races
  assert.deepStrictEqual(errors, [null, null]);
})();

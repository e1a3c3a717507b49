// nedb.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');

const Datastore = require('nedb');

const filename = path.join(temporaryFolder(), 'users.db');
const load = () => new Promise((resolve) => new Datastore({ filename }).loadDatabase(resolve));
let shared;
const open = () => (shared ??= load());

(async () => {
  const first = open();
  await sleep(40);
  const errors = await Promise.all([first, open()]);
  assert.deepStrictEqual(errors, [null, null]);
})();

// jfs.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { promisify } = require('node:util');
const Store = require('jfs');

const file = path.join(temporaryFolder(), 'db.json');
const db = new Store(file, { type: 'single' });
let queue = Promise.resolve();
const save = (id) => (queue = queue.then(() => promisify(db.save).call(db, id, { id })));

(async () => {
  const first = save('a');
  await sleep(15);
  await Promise.all([first, save('b')]);
  assert.deepStrictEqual(Object.keys(JSON.parse(fs.readFileSync(file, 'utf8'))).sort(), ['a', 'b']);
})();

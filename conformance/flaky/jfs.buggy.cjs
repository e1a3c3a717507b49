// json-file-store 0.2.6 writes a snapshot for each save and renames it. An older one can be renamed last.
// Explained by: db.json
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { promisify } = require('node:util');
const Store = require('jfs');

const file = path.join(temporaryFolder(), 'db.json');
const db = new Store(file, { type: 'single' });
const save = (id) => promisify(db.save).call(db, id, { id });

(async () => {
  const first = save('a'); // races
  await sleep(15);
  await Promise.all([first, save('b')]); // races
  assert.deepStrictEqual(Object.keys(JSON.parse(fs.readFileSync(file, 'utf8'))).sort(), ['a', 'b']);
})();

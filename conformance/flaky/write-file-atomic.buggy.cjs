// write-file-atomic 1.3.4 does not queue writes to one file, so an older one can land last.
// Explained by: state.json
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { promisify } = require('node:util');
const write = promisify(require('write-file-atomic-buggy'));

const file = path.join(temporaryFolder(), 'state.json');

(async () => {
  const first = write(file, 'old'); // races
  await sleep(60);
  await Promise.all([first, write(file, 'new')]); // races
  assert.strictEqual(fs.readFileSync(file, 'utf8'), 'new');
})();

// write-file-atomic.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { promisify } = require('node:util');
const write = promisify(require('write-file-atomic-fixed'));

const file = path.join(temporaryFolder(), 'state.json');

(async () => {
  const first = write(file, 'old');
  await sleep(60);
  await Promise.all([first, write(file, 'new')]);
  assert.strictEqual(fs.readFileSync(file, 'utf8'), 'new');
})();

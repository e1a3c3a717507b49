// lost-update-await.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const { sleep } = require('./fixtures/helpers.cjs');

let total = 0;
async function add(file) {
  const { size } = await fs.promises.stat(file);
  total += size;
}

Promise.all([add(__filename), sleep(10).then(() => add(__filename))]).then(() => {
  assert.strictEqual(total, 2 * fs.statSync(__filename).size);
});

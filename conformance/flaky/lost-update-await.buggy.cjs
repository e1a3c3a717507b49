// `total += await f()` reads total before the await, so two calls that overlap lose one addend.
// Explained by: the variable `total`
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const { sleep } = require('./fixtures/helpers.cjs');

let total = 0;
async function add(file) {
  total += (await fs.promises.stat(file)).size; // races
}

Promise.all([add(__filename), sleep(10).then(() => add(__filename))]).then(() => {
  assert.strictEqual(total, 2 * fs.statSync(__filename).size);
});

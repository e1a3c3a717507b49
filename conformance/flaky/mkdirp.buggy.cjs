// mkdirp 0.0.3 checks a parent and then makes it. Two calls can both see it missing, and the loser fails with EEXIST.
// The MKD case of https://github.com/andreendo/nacd
// Explained by: /var
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { promisify } = require('node:util');
path.exists = fs.exists; // which has moved since this version was published
const { mkdirp } = require('mkdirp-buggy');

const folder = temporaryFolder();
const make = (name) => promisify(mkdirp)(path.join(folder, name), 0o755);

(async () => {
  const logs = make('var/logs'); // races
  await sleep(15);
  await Promise.all([logs, make('var/cache')]); // races
  assert.deepStrictEqual(fs.readdirSync(path.join(folder, 'var')).sort(), ['cache', 'logs']);
})();

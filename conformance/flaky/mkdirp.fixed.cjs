// mkdirp.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { promisify } = require('node:util');
const { mkdirp } = require('mkdirp-fixed');

const folder = temporaryFolder();
const make = (name) => promisify(mkdirp)(path.join(folder, name), 0o755);

(async () => {
  const logs = make('var/logs');
  await sleep(15);
  await Promise.all([logs, make('var/cache')]);
  assert.deepStrictEqual(fs.readdirSync(path.join(folder, 'var')).sort(), ['cache', 'logs']);
})();

// node-test-sleep.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { test } = require('node:test');

const log = path.join(temporaryFolder(), 'audit.log');
const audit = (line) => fs.promises.appendFile(log, line);

test('writes the audit log', async () => {
  await audit('login');
  await sleep(10);
  assert.strictEqual(fs.readFileSync(log, 'utf8'), 'login');
});

test('reads its own source', async () => {
  await Promise.all([fs.promises.readFile(__filename), sleep(2)]);
});

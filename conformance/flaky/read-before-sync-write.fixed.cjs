// read-before-sync-write.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { temporaryFolder } = require('./fixtures/helpers.cjs');

const file = path.join(temporaryFolder(), 'config');
const check = () => assert.strictEqual(fs.readFileSync(`${file}.bak`, 'utf8'), 'final');

fs.writeFileSync(file, 'draft');
fs.writeFileSync(file, 'final');
fs.copyFile(file, `${file}.bak`, check);

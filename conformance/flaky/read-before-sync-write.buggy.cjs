// A copy starts just before its source is rewritten. A pool thread may copy the old file.
// Explained by: /config
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { temporaryFolder } = require('./fixtures/helpers.cjs');

const file = path.join(temporaryFolder(), 'config');
const check = () => assert.strictEqual(fs.readFileSync(`${file}.bak`, 'utf8'), 'final');

fs.writeFileSync(file, 'draft');
fs.copyFile(file, `${file}.bak`, check); // races
fs.writeFileSync(file, 'final'); // races

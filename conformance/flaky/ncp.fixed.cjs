// ncp.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const fs = require('node:fs');
const path = require('node:path');
const { sleep, temporaryFolder } = require('./fixtures/helpers.cjs');
const { ncp } = require('ncp-fixed');

const folder = temporaryFolder();
const [source, copy] = [path.join(folder, 'source'), path.join(folder, 'copy')];
fs.mkdirSync(source);
fs.writeFileSync(path.join(source, 'page.txt'), 'content');

async function check() {
  await sleep(5);
  assert.strictEqual(fs.readFileSync(path.join(copy, 'page.txt'), 'utf8'), 'content');
}

ncp(source, copy, check);

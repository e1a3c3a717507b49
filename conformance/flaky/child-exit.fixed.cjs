// child-exit.buggy.cjs without its race.
'use strict';
const assert = require('node:assert');
const { spawn } = require('node:child_process');

function run(word) {
  const child = spawn('echo', [word]);
  let out = '';
  child.stdout.on('data', (chunk) => (out += chunk));
  return new Promise((resolve) => child.on('close', () => resolve(out)));
}

Promise.all(['a', 'b', 'c'].map(run)).then((outputs) => assert.deepStrictEqual(outputs, ['a\n', 'b\n', 'c\n']));

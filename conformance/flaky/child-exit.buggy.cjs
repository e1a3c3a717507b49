// Output is read on a child's 'exit' in place of 'close'. The exit can be reported before the last 'data'.
// Explained by: the variable `out`
'use strict';
const assert = require('node:assert');
const { spawn } = require('node:child_process');

function run(word) {
  const child = spawn('echo', [word]);
  let out = '';
  child.stdout.on('data', (chunk) => (out += chunk)); // races
  return new Promise((resolve) => child.on('exit', () => resolve(out))); // races
}

Promise.all(['a', 'b', 'c'].map(run)).then((outputs) => assert.deepStrictEqual(outputs, ['a\n', 'b\n', 'c\n']));

const { spawnSync } = require('child_process');

for (const script of [
  "test('passes', () => {})",
  "test('ends early', (t) => { setImmediate(() => t.test('late', () => {})); })",
  "test('leaves a rejection', () => { Promise.reject(new Error('stray')); })",
]) {
  const { status } = spawnSync(process.execPath, ['-e', `const test = require('node:test'); ${script}`]);
  console.log(status, script);
}

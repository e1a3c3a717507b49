const { execFileSync, execSync, spawnSync } = require('node:child_process');

const awkward = ['$HOME; echo no', 'two  words', '*', 'é', ''];
console.log(execFileSync('printf', ['[%s]', ...awkward], { encoding: 'utf8' }));
console.log(execSync('echo $WORD | tr a-z A-Z', { env: { ...process.env, WORD: 'shell' } }).toString());
try {
  spawnSync('echo', ['a\0b']);
} catch (error) {
  console.log(error.message);
}

const { spawn } = require('node:child_process');
const { createInterface } = require('node:readline');
const { cwd, write } = require('../test_runner/fixtures/project.cjs')({
  'main.js': "console.log('version', require('./version.js'))",
  'version.js': 'module.exports = 1',
});

const watcher = spawn(process.execPath, ['--watch', 'main.js'], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
let rewrite;
createInterface(watcher.stdout).on('line', (line) => {
  if (line === 'version 1' && !rewrite) {
    console.log(line);
    // Again and again, since the file may not be watched yet.
    rewrite = setInterval(() => write('version.js', 'module.exports = 2'), 500);
  } else if (line === 'version 2' && !watcher.killed) {
    console.log(line);
    clearInterval(rewrite);
    watcher.kill();
  }
});

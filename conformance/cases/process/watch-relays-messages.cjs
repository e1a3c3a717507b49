const { spawn } = require('node:child_process');
const { cwd } = require('../test_runner/fixtures/project.cjs')({
  'main.js': "process.on('message', (n) => process.send(n * 2)).send('ready')",
});

const watcher = spawn(process.execPath, ['--watch', 'main.js'], { cwd, stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
watcher.on('message', (message) => {
  if (typeof message === 'object') return; // Node's own, on what was loaded
  console.log(message);
  if (message === 'ready') watcher.send(21);
  else watcher.kill();
});

// require('child_process').
const { exportLazily } = require('internal/runtime');

// Each part loads when it is first used: the sync forms need no streams.
exportLazily(exports, require, {
  './child.js': ['ChildProcess', 'spawn'],
  './exec.js': ['exec', 'execFile'],
  './fork.js': ['fork'],
  './sync.js': ['execFileSync', 'execSync', 'spawnSync'],
});

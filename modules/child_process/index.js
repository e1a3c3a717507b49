const { defineLazy } = require('internal/runtime');

// Each part loads when it is first used: the sync forms need no streams.
const parts = {
  './child.js': ['ChildProcess', 'spawn'],
  './exec.js': ['exec', 'execFile'],
  './fork.js': ['fork'],
  './sync.js': ['execFileSync', 'execSync', 'spawnSync'],
};
for (const [file, names] of Object.entries(parts)) {
  for (const name of names) defineLazy(exports, name, () => require(file)[name]);
}

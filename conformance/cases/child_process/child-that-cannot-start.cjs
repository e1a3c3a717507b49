// The failure is a tick, and the pipes still end and close.
const { spawn, execFile } = require('child_process');
const { log, say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

scene('spawn', () => {
  const child = watch('child', spawn('./no such program'), 'spawn error exit close');
  for (const name of ['stdin', 'stdout', 'stderr']) watch(name, child[name], 'end close');
});
scene('execFile', () => watch('child', execFile('./no such program', say('callback')), 'error close'));

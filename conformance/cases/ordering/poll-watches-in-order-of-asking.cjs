// Sockets that are ready when reading starts are served in the order of the calls, not of their data.
const { spawn } = require('child_process');
const { waitForEnd } = require('./fixtures/children.cjs');
const { scene, watch } = require('./fixtures/ruler.cjs');

scene('children', () => {
  const start = (name, command) => {
    const child = watch(name, spawn('sh', ['-c', command], { stdio: ['ignore', 'pipe', 'ignore'] }), 'exit close');
    watch(name, child.stdout, 'data end close');
    return child;
  };
  waitForEnd(start('slow', 'sleep 0.05; echo slow'), start('quick', 'echo quick'));
});

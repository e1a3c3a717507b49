const fs = require('node:fs');
const { spawn, spawnSync } = require('node:child_process');

const openDescriptors = () => fs.readdirSync('/dev/fd').length;
const run = (file) => new Promise((resolve) => {
  const child = spawn(file).on('error', () => {}).on('close', () => resolve(child.pid));
});
const exists = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

(async () => {
  await run('true');
  const before = openDescriptors();
  const pids = await Promise.all(Array.from({ length: 30 }, () => run('true')));
  await run('no-such-program');
  pids.push(spawnSync('true').pid);
  spawnSync('no-such-program');
  await new Promise((resolve) => setTimeout(resolve, 1));
  console.log('zombies:', pids.filter(exists).length, 'leaked descriptors:', openDescriptors() - before);
})();

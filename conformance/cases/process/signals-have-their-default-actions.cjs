const { spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');

const withoutCore = (source) => ['sh', ['-c', 'ulimit -c 0; exec "$0" -e "$1"', process.execPath, source]];

for (const name of ['SIGSEGV', 'SIGBUS', 'SIGTRAP', 'SIGSYS', 'SIGPROF', 'SIGURG']) {
  const { status, signal } = spawnSync(...withoutCore(`process.kill(process.pid, '${name}'); setTimeout(() => {}, 50)`));
  console.log(name, status, signal);
}

const busy = "process.on('SIGURG', () => console.log('a SIGURG that nobody sent')); for (const end = Date.now() + 100; Date.now() < end; );";
console.log(String(spawnSync(...withoutCore(`${busy} setTimeout(() => console.log('done'), 20)`)).stdout));

(async () => {
  for (const listens of [false, true]) {
    const listener = listens ? "process.on('SIGTRAP', () => process.exit(3));" : '';
    const child = spawn(...withoutCore(`${listener} setTimeout(console.log, 1000); setInterval(() => {}, 1000)`));
    await once(child.stdout, 'data');
    child.kill('SIGTRAP');
    console.log('from outside', await once(child, 'exit'));
  }
})();

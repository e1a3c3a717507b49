// The source comes by -e, so that nothing has been opened before the descriptors run out.
const { spawnSync } = require('node:child_process');

const exhaust = 'const c = crypto; try { for (;;) fs.openSync("/dev/null"); } catch (error) { console.log(error.code); }';
for (const work of ['c.randomUUID()', 'for (let i = 0; i < 100; i++) Buffer.alloc(1 << 20, 1)']) {
  const args = ['-c', 'ulimit -n 64; exec "$0" -e "$1"', process.execPath, `${exhaust} ${work}; setTimeout(() => {}, 200)`];
  const { status, stdout, stderr } = spawnSync('sh', args, { encoding: 'utf8' });
  console.log(stdout.trim(), status, JSON.stringify(stderr));
}

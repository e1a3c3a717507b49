const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { spawnSync } = require('node:child_process');

const script = `
  const { stdin, stdout } = process;
  console.log(stdin.constructor.name, stdout.constructor.name, stdout.isTTY, stdout.fd, require('tty').isatty(1));
  stdin.pipe(stdout);`;
const run = (options) => spawnSync(process.execPath, ['-e', script], { encoding: 'utf8', ...options }).stdout;

console.log(run({ input: 'through pipes' }));
console.log(run({ stdio: ['ignore', 'pipe', 'pipe'] }));

const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'stdio-'));
const [input, output] = ['in', 'out'].map((name) => path.join(directory, name));
fs.writeFileSync(input, 'through files');
run({ stdio: [fs.openSync(input), fs.openSync(output, 'w'), 'pipe'] });
console.log(fs.readFileSync(output, 'utf8'));
fs.rmSync(directory, { recursive: true });

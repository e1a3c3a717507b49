const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const run = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8', cwd: __dirname });
const show = '[tls.DEFAULT_MIN_VERSION, tls.DEFAULT_MAX_VERSION, tls.DEFAULT_CIPHERS.slice(0, 12)].join()';
for (const flags of [[], ['--tls-min-v1.3', '--tls-cipher-list=HIGH'], ['--tls-min-v1.0', '--tls-min-v1.2', '--tls-max-v1.2']]) {
  console.log(run(...flags, '-p', show).stdout.trim());
}
console.log(run('--tls-min-v1.3', '--tls-max-v1.2', '-p', '1').status);

const folder = fs.mkdtempSync(path.join(require('node:os').tmpdir(), 'keylog-'));
const log = path.join(folder, 'keys');
const { stdout, stderr } = run(`--tls-keylog=${log}`, '--tls-max-v1.2', '-e', "require('./fixtures/attempt.cjs').attempt('', {}, {})");
console.log(stdout.trim(), /insecure/.test(stderr), fs.readFileSync(log, 'utf8').match(/^\w+/gm));
fs.rmSync(folder, { recursive: true });

const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { spawn, spawnSync } = require('node:child_process');

const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'bin é '));
fs.writeFileSync(path.join(cwd, 'tool'), '#!/bin/sh\necho tool $1', { mode: 0o755 });
fs.writeFileSync(path.join(cwd, 'data'), '');
for (const [file, options] of [
  ['tool', { env: { PATH: `/missing:${cwd}` } }],
  ['tool', { cwd, env: { PATH: '.' } }],
  ['./tool', { cwd }],
  ['tool', { cwd }],
  ['data', { env: { PATH: cwd } }],
  ['echo', { cwd: '/no/such/directory' }],
]) {
  const { error, status, stdout } = spawnSync(file, ['ran'], { encoding: 'utf8', ...options });
  console.log(error?.message, status, stdout);
}
fs.rmSync(cwd, { recursive: true });

const child = spawn('no-such-program', ['x']);
child.on('error', ({ message, code, path, spawnargs }) => console.log(message, code, path, spawnargs, child.pid));
for (const event of ['spawn', 'exit', 'close']) child.on(event, (...args) => console.log(event, args));

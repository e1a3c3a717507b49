const { exec, execFile, execSync, spawnSync } = require('node:child_process');
const { promisify } = require('node:util');

const show = ({ name, message, code, killed, signal, status, stdout }) => console.log({ name, message, code, killed, signal, status, stdout });

(async () => {
  await promisify(exec)('echo out; echo err >&2; exit 3').catch(show);
  await promisify(execFile)('sleep', ['30'], { timeout: 10, killSignal: 'SIGKILL' }).catch(show);
  await promisify(execFile)('yes', { maxBuffer: 5 }).catch(show);
  await promisify(execFile)('sleep', ['30'], { signal: AbortSignal.timeout(10) }).catch(show);
  const { error, signal } = spawnSync('sleep', ['30'], { timeout: 10 });
  console.log(error.code, signal, spawnSync('yes', { maxBuffer: 100 }).error.code);
  try {
    execSync('cat; exit 4', { input: 'fed', encoding: 'utf8' });
  } catch (failure) {
    show(failure);
  }
})();

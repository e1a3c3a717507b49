// The status with which each way of ending leaves.
const { spawnSync } = require('child_process');
for (const source of [
  'process.exitCode = "3"', 'process.exitCode = 3; process.exit()', 'process.exitCode = 3; process.exit(undefined)', 'process.exit(257)', 'process.exit(-1)',
  'process.exitCode = 3; throw 1', 'process.on("exit", () => { process.exitCode = 0; }); throw 1', 'process.on("exit", () => { throw 1; })',
  'process.on("exit", () => { throw 1; }); process.exit(4)', 'process.on("uncaughtExceptionMonitor", () => { throw 2; }); throw 1',
  'process.setUncaughtExceptionCaptureCallback(() => {}); throw 1', 'process.kill(process.pid); for (;;);',
  'process.on("SIGINT", () => {}).removeAllListeners("SIGINT").kill(process.pid, "SIGINT"); for (;;);', 'process.kill(process.pid, "SIGPIPE")',
]) {
  const { status, signal } = spawnSync(process.execPath, ['-e', source]);
  console.log(status, signal, source);
}

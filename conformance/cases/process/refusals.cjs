// Bad arguments get Node's errors.
const calls = [
  () => process.chdir(1), () => process.umask('9'), () => process.umask({}), () => process.hrtime(1), () => process.hrtime([1]),
  () => process.cpuUsage(1), () => process.cpuUsage({ user: -1, system: 0 }), () => process.kill('x'), () => process.kill(process.pid, 'SIGNONE'),
  () => process.kill(process.pid, 987), () => process.nextTick(1), () => (process.exitCode = 'x'), () => (process.exitCode = 1.5), () => process.exit({}),
  () => process.emitWarning(1), () => process.emitWarning('x', 1), () => process.on('SIGKILL', () => {}), () => process.setuid({}),
  () => process.setgid('no such group'), () => process.getBuiltinModule(1), () => process.loadEnvFile('missing.env'),
  () => process.setUncaughtExceptionCaptureCallback(1), () => process.finalization.register(1, () => {}), () => process.setSourceMapsEnabled(1),
  () => queueMicrotask(),
];
process.removeAllListeners('warning');
for (const call of calls) {
  try { call(); console.log('accepted', `${call}`); } catch (error) { console.log(error.name, error.code, error.message); }
}

// Ctrl-C needs no turn of the loop, wherever the script is stuck.
const { spawn } = require('child_process');
for (const [index, stuck] of ['for (;;);', '(function again() { process.nextTick(again); })()', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)'].entries()) {
  const child = spawn(process.execPath, ['-e', `console.log(); ${stuck}`]);
  child.stdout.once('data', () => child.kill('SIGINT'));
  process.on('exit', () => console.log(index, child.exitCode, child.signalCode));
}

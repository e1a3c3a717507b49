// From a child's last output to its 'close'.
const { spawn, exec } = require('child_process');
const { promisify } = require('util');
const { waitForEnd } = require('../ordering/fixtures/children.cjs');
const { say, scene, settle, watch } = require('../ordering/fixtures/ruler.cjs');

function watched(child) {
  watch('stdin', child.stdin, 'finish error close');
  watch('stdout', child.stdout, 'data end close');
  watch('stderr', child.stderr, 'end close');
  return watch('child', child, 'spawn error exit close');
}
scene('output', () => waitForEnd(watched(spawn('echo', ['text']))));
scene('no output', () => waitForEnd(watched(spawn('true'))));
scene('no pipes', () => waitForEnd(watch('child', spawn('true', { stdio: 'ignore' }), 'spawn exit close')));
scene('killed', () => { const child = watched(spawn('cat')); child.stdin.write('', say('wrote')); child.kill(); waitForEnd(child); });
scene('input', () => { const child = watched(spawn('head', ['-n1'])); child.stdin.end('text\n', say('ended')); waitForEnd(child); });
scene('exec', () => waitForEnd(watch('child', exec('printf a; exit 2', say('callback')), 'exit close')));
scene('promisified', () => { const promise = promisify(exec)('true'); settle('exec', promise); waitForEnd(promise.child); });
scene('aborted', () => {
  const controller = new AbortController();
  const child = watch('child', spawn('sleep', ['9'], { signal: controller.signal, stdio: 'ignore' }), 'spawn error exit close');
  controller.abort();
  waitForEnd(child);
});

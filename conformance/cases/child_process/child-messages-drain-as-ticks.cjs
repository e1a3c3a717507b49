// Messages that one read brings are emitted as ticks, so microtasks wait for them all.
const { spawn } = require('child_process');
const { waitForEnd } = require('../ordering/fixtures/children.cjs');
const { say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const talk = (script) => watch('child', spawn('sh', ['-c', script], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] }), 'disconnect error exit close');
scene('messages', () => waitForEnd(watch('child', talk(`printf '1\\n2\\n' >&3`), 'message')));
scene('late listener', () => {
  const child = talk(`printf '1\\n2\\n' >&3`);
  waitForEnd(child);
  setImmediate(() => watch('child', child, 'message'));
});
scene('send and disconnect', () => {
  const child = talk('read line <&3');
  child.send(1, say('sent'));
  child.disconnect();
  child.send(2, say('sent'));
  waitForEnd(child);
});

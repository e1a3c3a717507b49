// Readable.from and async iteration mix ticks and microtasks.
const { Readable } = require('stream');
const { log, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const EVENTS = 'end error close';
async function* letters() { try { yield 'a'; yield 'b'; } finally { log('generator ends'); } }
scene('array', () => watch('from', Readable.from(['a', 'b']), `data ${EVENTS}`));
scene('string', () => watch('from', Readable.from('ab'), `data ${EVENTS}`));
scene('promises', () => watch('from', Readable.from([Promise.resolve('a'), 'b']), `data ${EVENTS}`));
scene('generator', () => watch('from', Readable.from(letters()), `data ${EVENTS}`));
scene('generator throws', () => watch('from', Readable.from((async function* () { yield 'a'; throw new Error('x'); })()), `data ${EVENTS}`));
scene('iterate', async () => {
  for await (const chunk of watch('from', Readable.from(['a', 'b']), EVENTS)) log(chunk);
  log('done');
});
scene('break', async () => {
  for await (const chunk of watch('from', Readable.from(letters()), EVENTS)) { log(chunk); break; }
  log('done');
});

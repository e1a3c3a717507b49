// Flowing, paused and destroyed readables, tick by tick.
const { Readable } = require('stream');
const { log, say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const EVENTS = 'pause resume end error close';
const source = (...chunks) => watch('source', new Readable({ read() { log('_read'); this.push(chunks.shift() ?? null); } }), EVENTS);
scene('flowing', () => source('a', 'b').on('data', say('data')));
scene('readable', () => { const stream = source('a', 'b').on('readable', () => log('read', stream.read())); });
scene('pause in data', () => {
  const stream = source('a', 'b').on('data', (chunk) => { log(chunk); stream.pause(); setImmediate(() => stream.resume()); });
});
scene('listener removed', () => {
  const stream = source('a').on('data', say('data')).once('readable', say('readable'));
  stream.unshift('z');
});
scene('destroyed in data', () => { const stream = source('a', 'b').on('data', () => stream.destroy(new Error('stop'))); });
scene('construct', () => watch('built', new Readable({ construct: (done) => (log('construct'), done()), read() { log('_read'); this.push(null); }, destroy: (error, done) => (log('_destroy'), done()) }), EVENTS).resume());
scene('signal', () => watch('aborted', new Readable({ signal: AbortSignal.abort() }), EVENTS));

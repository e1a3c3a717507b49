// Write callbacks, corking, finishing and failing, tick by tick.
const { Writable, Transform, PassThrough, Duplex, duplexPair } = require('stream');
const { log, say, scene, watch } = require('../ordering/fixtures/ruler.cjs');

const EVENTS = 'drain prefinish finish error close';
const sink = (later, extra) => watch('sink', new Writable({ highWaterMark: 2, write: (chunk, _, done) => (log('_write', chunk), later(done)), ...extra }), EVENTS);
const fill = (stream) => { for (const text of 'abc') stream.write(text, say(`wrote ${text}`)); return stream; };
scene('synchronous', () => fill(sink((done) => done())).end(say('ended')));
scene('by promise', () => fill(sink(queueMicrotask, { final: (done) => (log('_final'), done()) })).end(say('ended')));
scene('corked', () => {
  const stream = sink(null, { writev: (chunks, done) => (log('_writev', chunks.length), done()) });
  stream.cork();
  process.nextTick(() => stream.uncork());
  fill(stream);
});
scene('failing', () => fill(sink((done) => done(new Error('full')))).end(say('ended')));
scene('after end', () => sink((done) => done()).end('a').end(say('again')).write('b', say('late')));
scene('destroyed', () => fill(sink(setImmediate)).destroy());
scene('transform', () => fill(watch('upper', new Transform({ transform: (chunk, _, done) => done(null, chunk), flush: (done) => done(null, 'z') }), `data end ${EVENTS}`)).end());
scene('held back', () => { const stream = fill(watch('through', new PassThrough({ highWaterMark: 1 }), `end ${EVENTS}`)).end(); setImmediate(() => stream.on('data', say('data'))); });
scene('half open', () => watch('duplex', new Duplex({ allowHalfOpen: false, read() { this.push(null); }, write() {} }), `end ${EVENTS}`).resume());
scene('pair', () => { const [a, b] = duplexPair(); watch('b', b, 'data end'); fill(watch('a', a, EVENTS)).end(); });

// The order of events along a pipe, and when pipeline and finished report.
const { Readable, Writable, PassThrough, pipeline, finished, compose, promises } = require('stream');
const { log, say, scene, settle, watch, within } = require('../ordering/fixtures/ruler.cjs');

const source = () => watch('source', Readable.from(['a', 'b']), 'pause resume end error close');
const sink = (later = (done) => done()) => watch('sink', new Writable({ highWaterMark: 1, write: (chunk, _, done) => (log('_write', chunk), later(done)) }), 'pipe unpipe drain finish error close');
async function* double(chunks) { for await (const chunk of chunks) yield chunk + chunk; }
scene('pipe', () => source().pipe(sink(setImmediate)));
scene('pipeline', () => pipeline(source(), new PassThrough(), sink(), say('callback')));
scene('promise', () => settle('pipeline', promises.pipeline(source(), sink())));
scene('failing', () => settle('pipeline', promises.pipeline(source(), sink((done) => done(new Error('full'))))));
scene('generator', () => settle('pipeline', promises.pipeline(source(), double, sink())));
scene('function last', () => pipeline(['a'], async (chunks) => { for await (const chunk of chunks) log(chunk); return 1; }, say('callback')));
scene('aborted', () => settle('pipeline', promises.pipeline(source(), sink(), { signal: AbortSignal.abort() })));
scene('finished', () => {
  const stream = sink().end();
  within('waiter', () => finished(stream, say('finished')));
  settle('promise', promises.finished(stream));
  setImmediate(() => finished(stream, say('already')));
});
scene('compose', () => watch('composed', compose(new PassThrough(), new PassThrough()), 'data finish end close').end('a'));

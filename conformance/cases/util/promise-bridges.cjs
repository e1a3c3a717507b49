// promisify costs no tick, and callbackify one.
const util = require('util');
const { log, say, scene, settle } = require('../ordering/fixtures/ruler.cjs');

scene('bridges', () => {
  settle('promisify', util.promisify((done) => done(null, 1))());
  util.callbackify(async () => 2)(say('callbackify'));
  util.callbackify(async () => { throw null; })(say('callbackify'));
  const controller = new AbortController();
  settle('aborted', util.aborted(controller.signal, controller));
  controller.abort();
  settle('already aborted', util.aborted(controller.signal, controller));
});
scene('assert', () => {
  settle('rejects', require('assert').rejects(Promise.reject(new Error('x'))));
  settle('doesNotReject', require('assert').doesNotReject(async () => {}));
});
scene('tracePromise', () => {
  const channel = require('diagnostics_channel').tracingChannel('hard');
  channel.subscribe(Object.fromEntries(['start', 'end', 'asyncStart', 'asyncEnd', 'error'].map((name) => [name, () => log(name)])));
  settle('traced', channel.tracePromise(async () => 1));
  settle('traced', channel.tracePromise(async () => { throw new Error('x'); }));
  channel.traceCallback(process.nextTick, -1, {}, null, say('callback'));
});

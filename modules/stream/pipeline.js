// pipeline(): a row of stages (stages.js) that succeed or fail together.
const { abortError, missingArgs } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateAbortSignal, validateFunction } = require('internal/validators');
const { streamError } = require('../internal/errors/streams.js');
const { isEcho, stageClassFor } = require('./stages.js');
const { isNodeStream } = require('./kinds.js');

// One call of pipeline(). Whenever something happens to a stage, review() looks at them all.
class Run {
  stages = [];
  // What a last stage that is a function has resolved to.
  value = undefined;
  #errors = [];
  #controller = null;
  #callback;
  #ignoreSignal;

  constructor(signal, callback) {
    this.#callback = callback;
    if (signal) {
      this.#ignoreSignal = require('../events/shared.js').onAbort(signal, () => this.review(abortError(signal.reason)));
    }
  }

  // Tells the stages that are functions when to give up.
  get signal() {
    this.#controller ??= new (require('../events/shared.js').AbortController)();
    return this.#controller.signal;
  }

  get #cause() {
    return this.#errors.find((error) => !isEcho(error)) ?? this.#errors.at(-1);
  }

  review(error) {
    if (this.#callback === null) return; // what fails now, such as a stage that was left unread, harms nobody
    if (error) this.#errors.push(error);
    const isIdle = this.stages.every((stage) => stage.waitingFor === 0);
    if (!isIdle && this.#errors.length === 0) return;

    for (const stage of this.stages) stage.stop(this.#cause);
    this.#ignoreSignal?.();
    this.#controller?.abort();
    if (!isIdle || this.#callback === null) return;

    if (this.#errors.length === 0) this.stages.at(-1).handBack();
    nextTick(this.#callback, this.#cause, this.value);
    this.#callback = null;
  }
}

// Starts a pipeline, and returns the output of its last stage.
function connect(bodies, options, callback) {
  if (bodies.length === 1 && Array.isArray(bodies[0])) [bodies] = bodies;
  if (bodies.length < 2) throw missingArgs('streams');
  const signal = validateAbortSignal(options?.signal, 'options.signal');
  const run = new Run(signal, callback);

  const output = bodies.reduce((input, body, index) => {
    const next = bodies[index + 1];
    if (isNodeStream(body) && (next?.closed || next?.destroyed)) throw streamError('ERR_STREAM_UNABLE_TO_PIPE');
    const isLast = index === bodies.length - 1;
    const stage = new (stageClassFor(body))(run, body, { index, isLast, ends: !isLast || options?.end !== false });
    run.stages.push(stage);
    return index === 0 ? stage.open() : stage.feed(input);
  }, null);

  if (signal?.aborted) nextTick(() => run.review(abortError(signal.reason)));
  return output;
}

function pipeline(...bodies) {
  const callback = validateFunction(bodies.pop(), 'streams[stream.length - 1]');
  return connect(bodies, undefined, callback);
}

Object.defineProperty(pipeline, Symbol.for('nodejs.util.promisify.custom'), {
  get: () => require('stream/promises').pipeline,
});

module.exports = { pipeline, connect };

// How a stream begins and ends. Both are a Step: a method of the subclass's that calls back, after which the stream goes
// on. One step runs at a time, so a Closing that comes during the Opening waits for it.
const { nextTick } = require('internal/runtime');

const errors = () => require('../internal/errors/streams.js');

// A Duplex has two states, and these facts hold for both.
const either = (stream, fact) => stream._readableState?.[fact] || stream._writableState?.[fact];

function declare(stream, fact, value) {
  const { _readableState: reading, _writableState: writing } = stream;
  if (reading) reading[fact] = value;
  if (writing) writing[fact] = value;
}

// Only the first error is kept.
function recordError(stream, error) {
  const { _readableState: reading, _writableState: writing } = stream;
  if (reading) reading.errored ||= error;
  if (writing) writing.errored ||= error;
}

// A stream emits 'error' once in its life.
function announceError(stream, error) {
  if (either(stream, 'errorEmitted')) return;
  declare(stream, 'errorEmitted', true);
  stream.emit('error', error);
}

// A subclass has call(answer), and hear(error, isFirst) for each answer. A throw counts as one.
class Step {
  run() {
    let answers = 0;
    const answer = (error) => void this.hear(error, ++answers === 1);
    try {
      this.call(answer);
    } catch (error) {
      answer(error);
    }
  }
}

// By stream, for as long as it lasts.
const openings = new WeakMap();

// Holds reads and writes back until _construct() has answered.
class Opening extends Step {
  closing = null;

  constructor(stream, onReady) {
    super();
    this.stream = stream;
    this.onReady = onReady;
    openings.set(stream, this);
    declare(stream, 'constructed', false);
  }

  call(answer) {
    this.stream._construct(answer);
  }

  hear(error, isFirst) {
    if (isFirst) nextTick(() => this.#end(error));
    else nextTick(fail, this.stream, error ?? errors().streamError('ERR_MULTIPLE_CALLBACK'));
  }

  #end(error) {
    const { stream, closing } = this;
    openings.delete(stream);
    declare(stream, 'constructed', true);
    if (closing) {
      closing.cause = errors().combineErrors(error, closing.cause);
      closing.run();
    } else if (error) {
      fail(stream, error, true);
    } else if (!either(stream, 'destroyed')) {
      this.onReady(stream);
    }
  }
}

// Has _destroy() release what the stream holds. Listeners learn the result a tick later.
class Closing extends Step {
  constructor(stream, cause, callback) {
    super();
    this.stream = stream;
    this.cause = cause;
    this.callback = callback;
  }

  call(answer) {
    this.stream._destroy(this.cause || null, answer);
  }

  hear(error, isFirst) {
    if (!isFirst) return;
    const { stream, callback } = this;
    if (error) recordError(stream, error);
    declare(stream, 'closed', true);
    callback?.(error);
    nextTick(announceClosing, stream, error);
  }
}

function announceClosing(stream, error) {
  if (error) announceError(stream, error);
  declare(stream, 'closeEmitted', true);
  if (either(stream, 'emitClose')) stream.emit('close');
}

function destroy(error, onClosed) {
  const callback = typeof onClosed === 'function' ? onClosed : undefined;
  if (either(this, 'destroyed')) {
    callback?.();
    return this;
  }
  declare(this, 'destroyed', true);
  if (error) recordError(this, error);
  const closing = new Closing(this, error, callback);
  const opening = either(this, 'constructed') ? undefined : openings.get(this);
  if (opening) opening.closing = closing;
  else closing.run();
  return this;
}

// Destroys the stream with the error, or only reports it when autoDestroy is off.
function fail(stream, error, onNextTick = false) {
  if (either(stream, 'destroyed')) return;
  if (either(stream, 'autoDestroy')) return void stream.destroy(error);
  if (!error) return;
  recordError(stream, error);
  if (onNextTick) nextTick(announceError, stream, error);
  else announceError(stream, error);
}

const isSpent = (state) => state.endEmitted || state.finished || state.readable === false || state.writable === false;

// For a side that has emitted its last event: the stream closes, unless its other side is still in use.
function closeIfSpent(stream, state, otherState) {
  if (state.autoDestroy && (!otherState || (otherState.autoDestroy && isSpent(otherState)))) stream.destroy();
}

// The last step of every stream's constructor.
function begin(stream, options, onReady) {
  if (options) {
    if (typeof options.destroy === 'function') stream._destroy = options.destroy;
    if (typeof options.construct === 'function') stream._construct = options.construct;
    if (options.signal) require('./finished.js').addAbortSignal(options.signal, stream);
  }
  if (typeof stream._construct !== 'function') return;
  const opening = new Opening(stream, onReady);
  nextTick(() => opening.run());
}

// What a new life takes back. A side that the options had switched off stays over.
const AS_NEW = { constructed: true, destroyed: false, errored: null };
const NEVER_HAPPENED = {
  readable: ['closed', 'closeEmitted', 'errorEmitted', 'reading'],
  writable: ['closed', 'closeEmitted', 'errorEmitted', 'finalCalled', 'prefinished'],
};
const OVER = { readable: ['ended', 'endEmitted'], writable: ['ending', 'ended', 'finished'] };

const lifecycleMethods = {
  destroy,
  // Makes a destroyed stream usable again, as a socket that reconnects needs.
  _undestroy() {
    for (const side of Object.keys(OVER)) {
      const state = this[`_${side}State`];
      if (!state) continue;
      Object.assign(state, AS_NEW);
      for (const fact of NEVER_HAPPENED[side]) state[fact] = false;
      for (const fact of OVER[side]) state[fact] = state[side] === false;
    }
  },
  _destroy(error, callback) {
    callback(error);
  },
  [Symbol.for('nodejs.rejection')](error) {
    this.destroy(error);
  },
};

module.exports = { Step, begin, closeIfSpent, destroy, fail, recordError, lifecycleMethods };

// How a stream begins and ends: _construct, destroy, 'error' and 'close'. Each applies to both sides at once.
const { nextTick } = require('internal/runtime');

const errors = () => require('../internal/errors/streams.js');

function mark(stream, field, value) {
  const { _readableState: reading, _writableState: writing } = stream;
  if (reading) reading[field] = value;
  if (writing) writing[field] = value;
}

// Only the first error is kept.
function recordError(stream, error) {
  const { _readableState: reading, _writableState: writing } = stream;
  if (reading && !reading.errored) reading.errored = error;
  if (writing && !writing.errored) writing.errored = error;
}

function emitErrorOnce(stream, error) {
  if (stream._readableState?.errorEmitted || stream._writableState?.errorEmitted) return;
  mark(stream, 'errorEmitted', true);
  stream.emit('error', error);
}

function emitClose(stream, error) {
  if (error) emitErrorOnce(stream, error);
  mark(stream, 'closeEmitted', true);
  if (stream._readableState?.emitClose || stream._writableState?.emitClose) stream.emit('close');
}

function release(stream, cause, callback) {
  let released = false;
  function onReleased(error) {
    if (released) return;
    released = true;
    if (error) recordError(stream, error);
    mark(stream, 'closed', true);
    if (typeof callback === 'function') callback(error);
    nextTick(emitClose, stream, error);
  }
  try {
    stream._destroy(cause || null, onReleased);
  } catch (error) {
    onReleased(error);
  }
}

function destroy(error, callback) {
  if (this._readableState?.destroyed || this._writableState?.destroyed) {
    if (typeof callback === 'function') callback();
    return this;
  }
  if (error) recordError(this, error);
  mark(this, 'destroyed', true);
  const state = this._writableState ?? this._readableState;
  if (state.constructed) release(this, error, callback);
  else state.deferredDestroy = (failure) => release(this, errors().combineErrors(failure, error), callback);
  return this;
}

// Makes a destroyed stream usable again, as a socket that reconnects needs.
function undestroy() {
  const fresh = {
    constructed: true,
    destroyed: false,
    errored: null,
    errorEmitted: false,
    closed: false,
    closeEmitted: false,
  };
  const { _readableState: reading, _writableState: writing } = this;
  if (reading) {
    const ended = reading.readable === false;
    Object.assign(reading, fresh, { reading: false, ended, endEmitted: ended });
  }
  if (writing) {
    const ended = writing.writable === false;
    Object.assign(writing, fresh, { finalCalled: false, prefinished: false, ending: ended, ended, finished: ended });
  }
}

// Destroys the stream with the error, or only reports it when autoDestroy is off.
function fail(stream, error, onNextTick = false) {
  const { _readableState: reading, _writableState: writing } = stream;
  if (reading?.destroyed || writing?.destroyed) return;
  if (reading?.autoDestroy || writing?.autoDestroy) {
    stream.destroy(error);
  } else if (error) {
    recordError(stream, error);
    if (onNextTick) nextTick(emitErrorOnce, stream, error);
    else emitErrorOnce(stream, error);
  }
}

// Holds reads and writes back until _construct() calls back, then calls onReady(stream).
function construct(stream, onReady) {
  let answered = false;
  function onConstructed(error) {
    if (answered) return fail(stream, error ?? errors().streamError('ERR_MULTIPLE_CALLBACK'));
    answered = true;
    mark(stream, 'constructed', true);
    const state = stream._writableState ?? stream._readableState;
    if (state.destroyed) state.deferredDestroy?.(error);
    else if (error) fail(stream, error, true);
    else onReady(stream);
  }
  mark(stream, 'constructed', false);
  nextTick(() => {
    try {
      stream._construct((error) => nextTick(onConstructed, error));
    } catch (error) {
      nextTick(onConstructed, error);
    }
  });
}

// The last step of every stream's constructor.
function begin(stream, options, onReady) {
  if (options) {
    if (typeof options.destroy === 'function') stream._destroy = options.destroy;
    if (typeof options.construct === 'function') stream._construct = options.construct;
    if (options.signal) require('./finished.js').addAbortSignal(options.signal, stream);
  }
  if (typeof stream._construct === 'function') construct(stream, onReady);
}

const lifecycleMethods = {
  destroy,
  _undestroy: undestroy,
  _destroy(error, callback) {
    callback(error);
  },
  [Symbol.for('nodejs.rejection')](error) {
    this.destroy(error);
  },
};

module.exports = { begin, destroy, fail, recordError, lifecycleMethods };

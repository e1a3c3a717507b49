// A Writable's state, and the path of a write through it: queue, _write, callback, 'drain', _final, 'finish'.
// Programs can see each tick that is scheduled here, so none may be added or saved.
const { nextTick } = require('internal/runtime');
const { configureState, defineMembers, sharedDefaults } = require('./base.js');
const { fail, recordError } = require('./lifecycle.js');

const errors = () => require('../internal/errors/streams.js');
const NONE = Object.freeze([]);
function noCallback() {}

function WritableState(options, stream, isDuplex) {
  configureState(this, options, isDuplex && 'writable');
  if (options?.decodeStrings === false) this.decodeStrings = false;
  this.onwrite = (error) => onWritten(stream, this, error);
}

Object.assign(WritableState.prototype, sharedDefaults, {
  decodeStrings: true,
  // Writes that wait their turn; those before bufferedIndex have had it.
  buffered: NONE,
  bufferedIndex: 0,
  bufferProcessing: false,
  corked: 0,
  // The write under way.
  writing: false,
  writelen: 0,
  writecb: null,
  // Callbacks owed, which 'finish' waits for.
  pendingcb: 0,
  // Synchronous writes with the same callback share one tick: { callback, count }.
  completedBatch: null,
  completionScheduled: false,
  needDrain: false,
  ending: false,
  endCallbacks: NONE,
  finalCalled: false,
  prefinished: false,
  finished: false,
});
defineMembers(WritableState.prototype, {
  getBuffer() {
    return this.buffered.slice(this.bufferedIndex);
  },
  get bufferedRequestCount() {
    return this.buffered.length - this.bufferedIndex;
  },
});

const sizeOf = (state, chunk) => (state.objectMode ? 1 : chunk.length);

function takeQueue(state) {
  const writes = state.getBuffer();
  state.buffered = NONE;
  state.bufferedIndex = 0;
  return writes;
}

// For a batch, `data` is the list of writes that _writev takes.
function start(stream, state, size, callback, data, encoding, isBatch) {
  state.writelen = size;
  state.writecb = callback;
  state.writing = state.sync = true;
  if (state.destroyed) state.onwrite(errors().afterDestroy('write'));
  else if (isBatch) stream._writev(data, state.onwrite);
  else stream._write(data, encoding, state.onwrite);
  state.sync = false;
}

// Returns whether the caller may keep writing.
function submit(stream, state, chunk, encoding, callback) {
  const size = state.objectMode ? 1 : chunk.length;
  state.pendingcb++;
  state.length += size;
  if (state.writing || state.corked > 0 || state.errored || !state.constructed) {
    if (state.buffered === NONE) state.buffered = [];
    state.buffered.push({ chunk, encoding, callback });
  } else {
    start(stream, state, size, callback, chunk, encoding, false);
  }
  if (state.length < state.highWaterMark || state.length === 0) return !state.errored && !state.destroyed;
  state.needDrain = true;
  return false;
}

function startBatch(stream, state) {
  const writes = takeQueue(state);
  const callbacks = [];
  writes.allBuffers = true;
  for (let i = 0; i < writes.length; i++) {
    const { callback, encoding } = writes[i];
    if (encoding !== 'buffer') writes.allBuffers = false;
    if (callback !== noCallback) callbacks.push(callback);
  }
  const callAll = callbacks.length === 0 ? noCallback : (error) => callbacks.forEach((callback) => callback(error));
  state.pendingcb -= writes.length - 1;
  start(stream, state, state.length, callAll, writes, '', true);
}

function flushQueue(stream, state) {
  if (state.buffered === NONE || state.corked > 0 || state.bufferProcessing || state.destroyed || !state.constructed) {
    return;
  }
  state.bufferProcessing = true;
  if (stream._writev && state.bufferedRequestCount > 1) {
    startBatch(stream, state);
  } else {
    do {
      const { chunk, encoding, callback } = state.buffered[state.bufferedIndex];
      state.buffered[state.bufferedIndex++] = null;
      const left = state.buffered.length - state.bufferedIndex;
      if (left === 0) takeQueue(state);
      else if (state.bufferedIndex > 256 && state.bufferedIndex > left) state.buffered = takeQueue(state);
      start(stream, state, sizeOf(state, chunk), callback, chunk, encoding, false);
    } while (state.buffered !== NONE && !state.writing);
  }
  state.bufferProcessing = false;
}

// Tells each queued write and each end() callback that its turn will never come.
function abandonQueue(state) {
  if (state.writing) return;
  for (const { chunk, callback } of takeQueue(state)) {
    state.length -= sizeOf(state, chunk);
    callback(state.errored ?? errors().afterDestroy('write'));
  }
  for (const callback of takeEndCallbacks(state)) callback(state.errored ?? errors().afterDestroy('end'));
}

function takeEndCallbacks(state) {
  const callbacks = state.endCallbacks;
  state.endCallbacks = NONE;
  return callbacks;
}

function onWritten(stream, state, error) {
  const callback = state.writecb;
  if (callback === null) return fail(stream, errors().streamError('ERR_MULTIPLE_CALLBACK'));
  const { sync } = state;
  state.writecb = null;
  state.writing = false;
  state.length -= state.writelen;
  state.writelen = 0;
  if (error) {
    recordError(stream, error);
    if (sync) nextTick(completeWithError, stream, state, callback, error);
    else completeWithError(stream, state, callback, error);
    return;
  }
  if (state.buffered !== NONE) flushQueue(stream, state);
  if (sync) completeLater(stream, state, callback);
  else complete(stream, state, callback, 1);
}

function completeLater(stream, state, callback) {
  if (callback !== noCallback) {
    if (state.completedBatch?.callback === callback) {
      state.completedBatch.count++;
    } else {
      state.completedBatch = { callback, count: 1 };
      state.completionScheduled = true;
      nextTick(completeBatch, stream, state, state.completedBatch);
    }
  } else if (!state.completionScheduled && (state.objectMode || (state.needDrain && state.length === 0))) {
    state.completionScheduled = true;
    nextTick(complete, stream, state, callback, 1);
  } else {
    state.pendingcb--;
    if (state.ending) finishIfDone(stream, state, true);
  }
}

function completeBatch(stream, state, batch) {
  state.completedBatch = null;
  complete(stream, state, batch.callback, batch.count);
}

function complete(stream, state, callback, count) {
  state.completionScheduled = false;
  if (state.needDrain && state.length === 0 && !state.ending && !state.destroyed) {
    state.needDrain = false;
    stream.emit('drain');
  }
  for (; count > 0; count--) {
    state.pendingcb--;
    callback(null);
  }
  if (state.destroyed) abandonQueue(state);
  if (state.ending) finishIfDone(stream, state, true);
}

function completeWithError(stream, state, callback, error) {
  state.pendingcb--;
  callback(error);
  abandonQueue(state);
  fail(stream, error);
}

function canFinish(state) {
  const idle = state.length === 0 && !state.writing && state.buffered === NONE;
  const alive = !state.destroyed && !state.errored && !state.errorEmitted && !state.closeEmitted;
  return state.ending && state.constructed && !state.finished && idle && alive;
}

function runFinal(stream, state) {
  let answered = false;
  function onFinal(error) {
    if (answered) return fail(stream, error ?? errors().streamError('ERR_MULTIPLE_CALLBACK'));
    answered = true;
    state.pendingcb--;
    if (error) {
      for (const callback of takeEndCallbacks(state)) callback(error);
      fail(stream, error, state.sync);
    } else if (canFinish(state)) {
      state.prefinished = true;
      stream.emit('prefinish');
      state.pendingcb++;
      nextTick(finish, stream, state);
    }
  }
  state.sync = true;
  state.pendingcb++;
  try {
    stream._final(onFinal);
  } catch (error) {
    onFinal(error);
  }
  state.sync = false;
}

function finishIfDone(stream, state, onNextTick) {
  if (!canFinish(state)) return;
  if (!state.prefinished && !state.finalCalled) {
    state.finalCalled = true;
    if (typeof stream._final === 'function') {
      runFinal(stream, state);
    } else {
      state.prefinished = true;
      stream.emit('prefinish');
    }
  }
  if (state.pendingcb !== 0) return;
  state.pendingcb++;
  if (onNextTick) nextTick(finishIfStillDone, stream, state);
  else finishIfStillDone(stream, state);
}

function finishIfStillDone(stream, state) {
  if (canFinish(state)) finish(stream, state);
  else state.pendingcb--;
}

function finish(stream, state) {
  state.pendingcb--;
  state.finished = true;
  if (state.endCallbacks !== NONE) for (const callback of takeEndCallbacks(state)) callback(null);
  stream.emit('finish');
  const reading = stream._readableState;
  const readingDone = !reading || (reading.autoDestroy && (reading.endEmitted || reading.readable === false));
  if (state.autoDestroy && readingDone) stream.destroy();
}

module.exports = { WritableState, noCallback, submit, flushQueue, abandonQueue, finishIfDone };

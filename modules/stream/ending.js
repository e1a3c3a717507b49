// Takes a Writable from end() to 'finish'. advanceEnding() is called whenever something has happened that the end may be
// waiting for, and goes as far as it can. Its own waits count in `pendingcb` like a write's, so it cannot finish twice.
const { nextTick } = require('internal/runtime');
const { Step, closeIfSpent, fail } = require('./lifecycle.js');

const errors = () => require('../internal/errors/streams.js');

function isClearToFinish(state) {
  if (state.length !== 0 || state.writing || state.isPumping || state.bufferedRequestCount > 0) return false;
  if (!state.ending || state.finished || !state.constructed) return false;
  return !(state.destroyed || state.errored || state.errorEmitted || state.closeEmitted);
}

// Has _final() flush what the subclass holds. Once it has succeeded, nothing calls the finish off.
class Flushing extends Step {
  start(stream, state) {
    this.stream = stream;
    state.pendingcb++;
    state.sync = true;
    this.run();
    state.sync = false;
  }

  call(answer) {
    this.stream._final(answer);
  }

  hear(error, isFirst) {
    const stream = this.stream;
    const state = stream._writableState;
    if (!isFirst) return fail(stream, error ?? errors().streamError('ERR_MULTIPLE_CALLBACK'));
    state.pendingcb--;
    if (error) {
      for (const callback of state.takeEndWaiters()) callback(error);
      fail(stream, error, state.sync);
    } else if (isClearToFinish(state)) {
      sayPrefinish(stream, state);
      state.pendingcb++;
      nextTick(sayFinish, stream, state, true);
    }
  }
}

function sayPrefinish(stream, state) {
  state.prefinished = true;
  stream.emit('prefinish');
}

function sayFinish(stream, state, isCertain) {
  state.pendingcb--;
  if (!isCertain && !isClearToFinish(state)) return;
  state.finished = true;
  if (state.endWaiters !== null) for (const callback of state.takeEndWaiters()) callback(null);
  stream.emit('finish');
  closeIfSpent(stream, state, stream._readableState);
}

// `mayFinishNow` is for a caller that has a tick to itself already.
function advanceEnding(stream, state, mayFinishNow) {
  if (!isClearToFinish(state)) return;
  if (!state.finalCalled && !state.prefinished) {
    state.finalCalled = true;
    if (typeof stream._final === 'function') new Flushing().start(stream, state);
    else sayPrefinish(stream, state);
  }
  if (state.pendingcb !== 0) return;
  state.pendingcb++;
  if (mayFinishNow) sayFinish(stream, state, false);
  else nextTick(sayFinish, stream, state, false);
}

module.exports = { advanceEnding };

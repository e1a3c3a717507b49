// Every write that a Writable takes is owed a receipt: its callback, and with it any 'drain' that has come due.
// `pendingcb` counts what is owed. Programs can see each tick that is scheduled here, so none may be added or saved.
const { nextTick } = require('internal/runtime');
const { advanceEnding } = require('./ending.js');
const { fail } = require('./lifecycle.js');

const errors = () => require('../internal/errors/streams.js');

function noCallback() {}

// Settles `count` writes that went well and have the same callback.
function deliverReceipt(stream, state, callback, count) {
  state.expectsReceipt = false;
  if (state.needDrain && state.length === 0 && !state.ending && !state.destroyed) {
    state.needDrain = false;
    stream.emit('drain');
  }
  do {
    state.pendingcb--;
    callback(null);
  } while (--count > 0);
  if (state.destroyed) bounceBacklog(state);
  if (state.ending) advanceEnding(stream, state, false);
}

// A write that fails takes with it all that wait behind it, and then the stream.
function deliverFailure(stream, state, callback, error) {
  state.pendingcb--;
  callback(error);
  bounceBacklog(state);
  fail(stream, error);
}

// For an answer that came before write() had returned, which the writer must not hear until a later tick.
function postReceipt(stream, state, callback) {
  if (callback === noCallback) {
    // With no callback, a receipt can only bring a 'drain'. Node spends the tick on objects all the same.
    if (state.expectsReceipt || !(state.objectMode || (state.needDrain && state.length === 0))) {
      state.pendingcb--;
      if (state.ending) advanceEnding(stream, state, false);
      return;
    }
    nextTick(deliverReceipt, stream, state, callback, 1);
  } else if (state.openReceipt !== null && state.openReceipt.callback === callback) {
    state.openReceipt.count++;
    return;
  } else {
    state.openReceipt = { callback, count: 1 };
    nextTick(closeReceipt, stream, state, state.openReceipt);
  }
  state.expectsReceipt = true;
}

function closeReceipt(stream, state, receipt) {
  state.openReceipt = null;
  deliverReceipt(stream, state, receipt.callback, receipt.count);
}

// Fails whoever waits on a stream that is broken. While the subclass holds a load, that load's receipt goes first.
function bounceBacklog(state) {
  if (state.writing) return;
  const reasonFor = (method) => state.errored ?? errors().afterDestroy(method);
  while (state.bufferedRequestCount > 0) {
    const { chunk, callback } = state.dequeue();
    state.length -= state.objectMode ? 1 : chunk.length;
    callback(reasonFor('write'));
  }
  for (const callback of state.takeEndWaiters()) callback(reasonFor('end'));
}

module.exports = { bounceBacklog, deliverFailure, deliverReceipt, noCallback, postReceipt };

// Gets writes to the subclass, which holds one load at a time: a single write, or the whole backlog if it has _writev().
// What the writer hears of it is in receipts.js.
const { nextTick } = require('internal/runtime');
const { fail, recordError } = require('./lifecycle.js');
const { deliverFailure, deliverReceipt, noCallback, postReceipt } = require('./receipts.js');

const errors = () => require('../internal/errors/streams.js');

function handOver(stream, state, data, encoding, callback, size, isBundle) {
  state.writing = state.sync = true;
  state.writecb = callback;
  state.writelen = size;
  if (state.destroyed) state.onwrite(errors().afterDestroy('write'));
  else if (isBundle) stream._writev(data, state.onwrite);
  else stream._write(data, encoding, state.onwrite);
  state.sync = false;
}

// The callback of _write() and _writev(). The subclass gets its next load before the writer hears of this one.
function hearAnswer(stream, state, error) {
  const callback = state.writecb;
  const isEarly = state.sync;
  if (callback === null) return fail(stream, errors().streamError('ERR_MULTIPLE_CALLBACK'));
  state.length -= state.writelen;
  state.writing = false;
  state.writecb = null;
  state.writelen = 0;
  if (error) {
    recordError(stream, error);
    return isEarly
      ? nextTick(deliverFailure, stream, state, callback, error)
      : deliverFailure(stream, state, callback, error);
  }
  if (state.bufferedRequestCount > 0) pump(stream, state);
  if (isEarly) postReceipt(stream, state, callback);
  else deliverReceipt(stream, state, callback, 1);
}

// Makes one write of the backlog, which from then on is owed one receipt. Returns its callback.
function bundle(state, writes) {
  let callbacks = null;
  let allBuffers = true;
  for (let at = 0; at < writes.length; at++) {
    const write = writes[at];
    if (write.encoding !== 'buffer') allBuffers = false;
    if (write.callback !== noCallback) (callbacks ??= []).push(write.callback);
  }
  writes.allBuffers = allBuffers;
  state.pendingcb -= writes.length - 1;
  return callbacks === null ? noCallback : callingAll(callbacks);
}

const callingAll = (callbacks) => (error) => callbacks.forEach((callback) => callback(error));

// Works off the backlog until the subclass keeps a load. A loop, so that early answers do not deepen the stack.
function pump(stream, state) {
  if (state.isPumping || state.writing || state.corked > 0 || state.destroyed || !state.constructed) return;
  state.isPumping = true;
  if (state.bufferedRequestCount > 1 && stream._writev) {
    const writes = state.dequeueAll();
    handOver(stream, state, writes, '', bundle(state, writes), state.length, true);
  } else {
    while (!state.writing && state.bufferedRequestCount > 0) {
      const write = state.dequeue();
      handOver(
        stream,
        state,
        write.chunk,
        write.encoding,
        write.callback,
        state.objectMode ? 1 : write.chunk.length,
        false,
      );
    }
  }
  state.isPumping = false;
}

module.exports = { handOver, hearAnswer, pump };

// A Readable's pipe() and unpipe().
const { nextTick } = require('internal/runtime');
const { fail } = require('./lifecycle.js');

// The standard streams stay open after a source ends. Asking `process` for them would open them.
const isStandardStream = (stream) => stream._isStdio === true;

// Emitters from before prependListener existed still turn up as destinations.
function listenFirst(emitter, type, listener) {
  if (typeof emitter.prependListener === 'function') emitter.prependListener(type, listener);
  else if (emitter._events?.[type]) emitter._events[type] = [listener].concat(emitter._events[type]);
  else emitter.on(type, listener);
}

function pipe(source, destination, options) {
  const state = source._readableState;
  if (state.pipes.length === 1 && !state.multiAwaitDrain) {
    state.multiAwaitDrain = true;
    state.awaitDrainWriters = new Set(state.awaitDrainWriters ? [state.awaitDrainWriters] : []);
  }
  state.pipes = [...state.pipes, destination];
  let connected = true;
  let watchingDrain = false;

  const disconnect = () => source.unpipe(destination);
  const onEnd = options?.end === false || isStandardStream(destination) ? disconnect : () => destination.end();

  function onData(chunk) {
    try {
      if (destination.write(chunk) === false) waitForDrain();
    } catch (error) {
      destination.destroy(error);
    }
  }

  function waitForDrain() {
    // The write itself may have unpiped the destination, and then no 'drain' would resume the source.
    if (connected) {
      if (state.pipes.length === 1 && state.pipes[0] === destination) {
        state.awaitDrainWriters = destination;
        state.multiAwaitDrain = false;
      } else if (state.pipes.includes(destination)) {
        state.awaitDrainWriters.add(destination);
      }
      source.pause();
    }
    if (!watchingDrain) destination.on('drain', onDrain);
    watchingDrain = true;
  }

  function onDrain() {
    if (state.multiAwaitDrain) state.awaitDrainWriters.delete(destination);
    else if (state.awaitDrainWriters === destination) state.awaitDrainWriters = null;
    const waiting = state.multiAwaitDrain ? state.awaitDrainWriters.size > 0 : state.awaitDrainWriters !== null;
    if (!waiting && state.dataListening) source.resume();
  }

  function onError(error) {
    disconnect();
    destination.removeListener('error', onError);
    if (destination.listenerCount?.('error') !== 0) return;
    // This listener must not swallow an error that nobody else handles.
    const other = destination._writableState ?? destination._readableState;
    if (other && !other.errorEmitted) fail(destination, error);
    else destination.emit('error', error);
  }

  function onClose() {
    destination.removeListener('finish', onFinish);
    disconnect();
  }

  function onFinish() {
    destination.removeListener('close', onClose);
    disconnect();
  }

  function onUnpipe(readable, info) {
    // With the same destination piped twice, one unpipe() undoes one pipe().
    if (readable !== source || info?.hasUnpiped !== false) return;
    info.hasUnpiped = true;
    destination.removeListener('close', onClose);
    destination.removeListener('finish', onFinish);
    if (watchingDrain) destination.removeListener('drain', onDrain);
    destination.removeListener('error', onError);
    destination.removeListener('unpipe', onUnpipe);
    source.removeListener('end', onEnd);
    source.removeListener('data', onData);
    connected = false;
    if (watchingDrain && state.awaitDrainWriters && (destination._writableState?.needDrain ?? true)) onDrain();
  }

  if (state.endEmitted) nextTick(onEnd);
  else source.once('end', onEnd);
  destination.on('unpipe', onUnpipe);
  source.on('data', onData);
  listenFirst(destination, 'error', onError);
  destination.once('close', onClose);
  destination.once('finish', onFinish);
  destination.emit('pipe', source);
  if (destination.writableNeedDrain === true) waitForDrain();
  else if (!state.flowing) source.resume();
  return destination;
}

function unpipe(source, destination) {
  const state = source._readableState;
  let removed = state.pipes;
  if (destination) {
    const at = state.pipes.indexOf(destination);
    if (at < 0) return;
    removed = [destination];
    state.pipes = state.pipes.filter((_, index) => index !== at);
  } else {
    state.pipes = [];
  }
  if (state.pipes.length === 0) source.pause();
  for (const each of removed) each.emit('unpipe', source, { hasUnpiped: false });
}

module.exports = { pipe, unpipe, listenFirst, isStandardStream };

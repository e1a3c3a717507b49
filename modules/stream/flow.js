// What moves a Readable along between calls: when it reads ahead, and when it emits 'data', 'readable' and 'end'.
// Programs can see each tick that is scheduled here, so none may be added or saved.
const { nextTick } = require('internal/runtime');

function flow(stream, state) {
  while (state.flowing && stream.read() !== null);
}

function emitReadable(stream, state) {
  if (!state.destroyed && !state.errored && (state.length > 0 || state.ended)) {
    stream.emit('readable');
    state.emittedReadable = false;
  }
  if (!state.flowing && !state.ended && state.length <= state.highWaterMark) state.needReadable = true;
  flow(stream, state);
}

function scheduleReadable(stream, state) {
  state.needReadable = false;
  if (state.emittedReadable) return;
  state.emittedReadable = true;
  nextTick(emitReadable, stream, state);
}

function readAhead(stream, state) {
  while (!state.ended && !state.reading) {
    const before = state.length;
    if (before >= state.highWaterMark && !(state.flowing && before === 0)) break;
    stream.read(0);
    if (state.length === before) break;
  }
  state.readingMore = false;
}

function scheduleReadAhead(stream, state) {
  if (state.readingMore || state.reading || !state.constructed) return;
  state.readingMore = true;
  nextTick(readAhead, stream, state);
}

// Hands a chunk straight to a waiting consumer, or else buffers it.
function deliver(stream, state, chunk, atFront) {
  if (state.flowing && state.dataListening && state.length === 0 && !state.sync) {
    if (state.awaitDrainWriters !== null) state.forgetDrainWaits();
    state.dataEmitted = true;
    stream.emit('data', chunk);
  } else {
    state.store(chunk, atFront);
    if (state.needReadable) scheduleReadable(stream, state);
  }
  scheduleReadAhead(stream, state);
}

function deliverEnd(stream, state) {
  state.reading = false;
  if (state.ended) return;
  const rest = state.decoder?.end();
  if (rest) state.store(rest, false);
  state.ended = true;
  if (state.sync) return scheduleReadable(stream, state);
  state.needReadable = false;
  state.emittedReadable = true;
  emitReadable(stream, state);
}

function endWritableSide(stream) {
  if (stream.writable && !stream.writableEnded && !stream.destroyed) stream.end();
}

function emitEnd(stream, state) {
  // An unshift() since the tick was scheduled puts the end off.
  if (state.endEmitted || state.length > 0 || state.errored || state.closeEmitted) return;
  state.endEmitted = true;
  stream.emit('end');
  if (stream.allowHalfOpen === false && stream.writable) return nextTick(endWritableSide, stream);
  const writing = stream._writableState;
  const writingDone = !writing || (writing.autoDestroy && (writing.finished || writing.writable === false));
  if (state.autoDestroy && writingDone) stream.destroy();
}

function scheduleEnd(stream, state) {
  if (!state.endEmitted) nextTick(emitEnd, stream, state);
}

function startFlowing(stream, state) {
  if (!state.reading) stream.read(0);
  state.resumeScheduled = false;
  stream.emit('resume');
  flow(stream, state);
  if (state.flowing && !state.reading) stream.read(0);
}

function scheduleResume(stream, state) {
  if (state.resumeScheduled) return;
  state.resumeScheduled = true;
  nextTick(startFlowing, stream, state);
}

function awaitReadable(stream, state) {
  state.readableListening = state.needReadable = true;
  state.flowing = state.emittedReadable = false;
  if (state.length > 0) scheduleReadable(stream, state);
  else if (!state.reading) nextTick(() => stream.read(0));
}

// Picks the mode again after a 'readable' listener is gone.
function chooseMode(stream, state) {
  state.readableListening = stream.listenerCount('readable') > 0;
  if (state.resumeScheduled && state.paused === false) state.flowing = true;
  else if (state.dataListening) stream.resume();
  else if (!state.readableListening) state.flowing = null;
}

module.exports = {
  awaitReadable,
  chooseMode,
  deliver,
  deliverEnd,
  scheduleEnd,
  scheduleReadAhead,
  scheduleReadable,
  scheduleResume,
};

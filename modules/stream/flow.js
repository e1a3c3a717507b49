// What a Readable does by itself, between the calls that are made on it.
//
// It knows a few moves, each of which looks at the state and acts only if that calls for it. An errand is one or more
// moves, played in a tick of its own. Programs can see those ticks, so none may be added or saved. Whoever sends one of
// these marks the state, and sends no second until a move has cleared the mark:
//
//   readAhead   readingMore
//   announce    emittedReadable
//   startFlow   resumeScheduled
const { nextTick } = require('internal/runtime');
const { closeIfSpent } = require('./lifecycle.js');

// Moves towards the source. They go through read(0), which subclasses override to learn of demand.

const ask = (stream) => stream.read(0);
const askIfIdle = (stream, state) => state.reading || stream.read(0);
const askIfFlowing = (stream, state) => state.flowing && askIfIdle(stream, state);

// Goes on for as long as the source answers at once and its answers fit.
function fillBuffer(stream, state) {
  let held = -1;
  while (!state.reading && !state.ended && state.length !== held) {
    held = state.length;
    if (held < state.highWaterMark || (held === 0 && state.flowing)) stream.read(0);
  }
  state.readingMore = false;
}

// Moves towards the consumer.

function emptyBuffer(stream, state) {
  while (state.flowing) if (stream.read() === null) return;
}

const sayResume = (stream) => stream.emit('resume');

// A stream with nothing to say keeps its mark, and so stays silent until the next read().
function sayReadable(stream, state) {
  const hasNews = state.length > 0 || state.ended;
  if (hasNews && !state.destroyed && !state.errored) {
    stream.emit('readable');
    state.emittedReadable = false;
  }
  const expectsMore = !state.flowing && !state.ended && state.length <= state.highWaterMark;
  if (expectsMore) state.needReadable = true;
}

// An unshift() since the errand was sent puts the end off.
function sayEnd(stream, state) {
  if (state.length > 0 || state.endEmitted || state.errored || state.closeEmitted) return;
  state.endEmitted = true;
  stream.emit('end');
  if (stream.allowHalfOpen === false && stream.writable) nextTick(hangUp, stream);
  else closeIfSpent(stream, state, stream._writableState);
}

const hangUp = (duplex) => duplex.writable && !duplex.writableEnded && !duplex.destroyed && duplex.end();

const unmarkResume = (_stream, state) => (state.resumeScheduled = false);

const errand = (...moves) =>
  moves.reduce((before, move) => (stream, state) => {
    before(stream, state);
    move(stream, state);
  });

module.exports = {
  prime: ask,
  readAhead: fillBuffer,
  announce: errand(sayReadable, emptyBuffer),
  startFlow: errand(askIfIdle, unmarkResume, sayResume, emptyBuffer, askIfFlowing),
  conclude: sayEnd,
};

// How far a stream has come, whether it is ours, a package's, an HTTP message or a web stream.
// An answer of null means that the object does not say.
const kinds = require('./kinds.js');

// A web stream's { state, storedError, disturbed, closed, fail(error) }.
const kWebStatus = Symbol.for('minijs.webstream');

// One direction of a stream. The same questions go to both, and a subclass knows where its own answers are kept.
class Side {
  // Whether the side's last event, 'end' or 'finish', has come or is all that remains.
  isDone(stream) {
    if (!this.exists(stream)) return false;
    if (this.claimsDone(stream)) return true;
    const state = this.soundState(stream);
    return !!state && !!(state[this.doneField] || (state.ended && state.length === 0));
  }

  // Whether read() or write() is still of use.
  isOpen(stream) {
    const web = stream?.[kWebStatus];
    if (web && this.isWebKind(stream)) return web.state === this.name;
    const claim = stream?.[this.name];
    if (typeof claim !== 'boolean') return null;
    return claim && this.exists(stream) && !isDestroyed(stream) && !this.isShut(stream);
  }

  // The flags of a side that has failed say nothing of its progress.
  soundState(stream) {
    const state = stream[this.stateField];
    return state?.errored ? undefined : state;
  }
}

class Reading extends Side {
  name = 'readable';
  stateField = '_readableState';
  doneField = 'endEmitted';
  isWebKind = kinds.isReadableStream;

  // Every Writable inherits a pipe(), so there it proves nothing.
  exists(stream) {
    if (!kinds.canPipe(stream)) return false;
    return !stream._writableState || (!!stream._readableState && stream._readableState.readable !== false);
  }

  claimsDone() {
    return false;
  }

  isShut(stream) {
    return !!this.soundState(stream)?.endEmitted;
  }
}

// An outgoing HTTP message has no state, only the public properties.
class Writing extends Side {
  name = 'writable';
  stateField = '_writableState';
  doneField = 'finished';
  isWebKind = kinds.isWritableStream;

  exists(stream) {
    return kinds.canWrite(stream) && !(stream._readableState && stream._writableState?.writable === false);
  }

  claimsDone(stream) {
    return stream.writableFinished === true;
  }

  isShut(stream) {
    return stream.writableEnded === true || !!this.soundState(stream)?.ended;
  }
}

const reading = new Reading();
const writing = new Writing();

// What holds for a stream as a whole is the same in both of its states.
const eitherState = (stream) => stream._writableState ?? stream._readableState;

function isDestroyed(stream) {
  return kinds.isNodeStream(stream) ? !!(stream.destroyed || eitherState(stream)?.destroyed) : null;
}

function isClosed(stream) {
  if (typeof stream.closed === 'boolean') return stream.closed;
  if (!eitherState(stream)) return stream._closed === true;
  return !!(stream._writableState?.closed || stream._readableState?.closed);
}

function willEmitClose(stream) {
  const state = eitherState(stream);
  return state ? state.closed === false && !!(state.autoDestroy && state.emitClose) : kinds.isServerResponse(stream);
}

const isReadable = (stream) => reading.isOpen(stream);
const isWritable = (stream) => writing.isOpen(stream);
const isDisturbed = (stream) =>
  !!(stream?.[kWebStatus]?.disturbed ?? (stream?.readableDidRead || stream?.readableAborted));

// A failure counts once 'error' has been emitted, in the states that keep track of that.
function isErrored(stream) {
  if (stream?.[kWebStatus]) return stream[kWebStatus].state === 'errored';
  const states = [stream?._readableState, stream?._writableState];
  const tracker = states.find((state) => state?.errorEmitted != null);
  return tracker ? !!tracker.errorEmitted : states.some((state) => !!state?.errored);
}

module.exports = {
  kWebStatus,
  reading,
  writing,
  isClosed,
  isDestroyed,
  isDisturbed,
  isErrored,
  isReadable,
  isWritable,
  willEmitClose,
};

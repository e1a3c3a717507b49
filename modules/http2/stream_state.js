// A stream's state: how it closes, and what each of the peer's frames does to it.
const { nextTick } = require('internal/runtime');
const subscribed = require('../diagnostics_channel/shared.js');
const { NO_ERROR } = require('./errors.js');

const END_STREAM = 1;

const channelsOf = (side) =>
  Object.fromEntries(
    ['created', 'start', 'error', 'finish', 'close', 'bodyChunkSent', 'bodySent'].map((name) => [
      name,
      `http2.${side}.stream.${name}`,
    ]),
  );
const [CLIENT_CHANNELS, SERVER_CHANNELS] = [channelsOf('client'), channelsOf('server')];

/** Returns the diagnostics channel of that name, if it has ever had a subscriber. */
const channelOf = (state, name) => subscribed[(state.link.isServer ? SERVER_CHANNELS : CLIENT_CHANNELS)[name]];

/** What a stream keeps from scripts. Most of it never changes, so it starts on the prototype. */
function StreamState(stream, link, handle) {
  this.stream = stream;
  /** The session's state. */
  this.link = link;
  this.handle = handle;
}
Object.assign(StreamState.prototype, {
  id: undefined,
  closed: false,
  destroyed: false,
  aborted: false,
  rstCode: NO_ERROR,
  /** Whether the script has asked for input. */
  didRead: false,
  endAfterHeaders: false,
  sentHeaders: undefined,
  sentInfoHeaders: undefined,
  sentTrailers: undefined,
  waitsForTrailers: false,
  trailersDue: false,
  /** A file is the body, and its sender ends it. */
  sendsFile: false,
  /** On a server: the request's headers. */
  request: undefined,
  /** The compatibility API's own state. */
  exchange: undefined,
});

function markClosed(state, code) {
  const { stream } = state;
  state.closed = true;
  state.rstCode = code;
  if (stream.timeout) {
    state.handle.setTimeout(0);
    stream.removeAllListeners('timeout');
  }
  if (!stream._writableState.ending) {
    state.aborted = true;
    stream.emit('aborted');
    stream.end();
  }
  channelOf(state, 'close')?.publish({ stream: state.stream });
}

function reset(state) {
  if (state.id === undefined) {
    state.stream.push(null);
    state.stream.once('ready', () => reset(state));
  } else {
    state.handle.reset(state.rstCode);
  }
}

const isIgnored = ({ link, didRead, stream }) => link.isServer && !didRead && stream._readableState.flowing === null;

/** Once all is written that can be, destroys a stream that is also read and closed, or stops an upload that nobody reads. */
function settle(state) {
  const { stream } = state;
  const { finished } = stream._writableState;
  if (state.closed) {
    if (!state.destroyed && !stream.readable && (finished || state.handle.isTruncated)) stream.destroy();
  } else if (
    finished &&
    state.sentHeaders &&
    !state.endAfterHeaders &&
    !state.waitsForTrailers &&
    !state.sendsFile &&
    isIgnored(state)
  ) {
    require('timers').setImmediate(() => stream.close());
  }
}

/** A request without a body gets its 'end' though nobody reads it. */
function endEmptyInput(state) {
  state.stream.read(0);
  nextTick(settle, state);
}

function endInput({ stream }) {
  if (stream._readableState.ended) return;
  stream.push(null);
  stream.read(0);
}

function announceHeaders({ stream }, event, headers, flags, rawHeaders) {
  nextTick(() => stream.emit(event, headers, flags, rawHeaders));
  if (flags & END_STREAM) stream.push(null);
}

binding.handle({
  informed(state, headers, flags, rawHeaders) {
    if (headers[':status'] === 100) nextTick(() => state.stream.emit('continue'));
    announceHeaders(state, 'headers', headers, flags, rawHeaders);
  },

  responded(state, headers, flags, rawHeaders) {
    if (headers[':status'] === 421) state.link.forgetOrigin(state.sentHeaders);
    announceHeaders(state, state.id % 2 === 0 ? 'push' : 'response', headers, flags, rawHeaders);
    channelOf(state, 'finish')?.publish({ stream: state.stream, headers, flags });
  },

  trailed(state, headers, flags, rawHeaders) {
    announceHeaders(state, 'trailers', headers, flags, rawHeaders);
  },

  /** Returns whether the stream wants more. One that was closed while pending has ended its input. */
  received: ({ stream }, chunk) => !stream._readableState.ended && stream.push(chunk),

  ended: endInput,

  wantsTrailers(state) {
    state.trailersDue = true;
    if (!state.closed && !state.stream.emit('wantTrailers')) state.stream.sendTrailers({});
  },

  unsendable({ stream, link, id }, code, frameType) {
    stream.emit('frameError', frameType, code, id);
    require('timers').setImmediate(() => {
      stream.close(code);
      link.session.close();
    });
  },

  closed(state, code) {
    const { stream } = state;
    if (!state.closed) markClosed(state, code);
    if (code !== NO_ERROR || !stream.readable) {
      stream.destroy();
      return;
    }
    if (state.endAfterHeaders && isIgnored(state)) {
      nextTick(endEmptyInput, state);
      return;
    }
    // What has arrived can still be read.
    stream.on('end', () => settle(state));
    if (!stream._readableState.ended) stream.push(null);
    if (isIgnored(state)) stream.resume();
    else stream.read(0);
  },
});

module.exports = { END_STREAM, StreamState, channelOf, markClosed, reset, settle };

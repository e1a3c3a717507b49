// Http2Stream: the Duplex that both ends share, and the ways in which it ends.
const { Duplex } = require('stream');
const { deprecate, nextTick } = require('internal/runtime');
const { validateFunction, validateInteger } = require('internal/validators');
const subscribed = require('../diagnostics_channel/shared.js');
const { timeoutFrom } = require('../net/shared.js');
const { CANCEL, CODE_NAMES, INTERNAL_ERROR, NO_ERROR, http2Error } = require('./errors.js');
const { copyHeaders } = require('./headers.js');
const { checkObject } = require('./settings.js');

const END_STREAM = 1;
const STREAM_OPTIONS = { decodeStrings: false, autoDestroy: false };

const kState = Symbol('state');

const channelsOf = (side) =>
  Object.fromEntries(
    ['created', 'start', 'error', 'finish', 'close', 'bodyChunkSent', 'bodySent'].map((name) => [
      name,
      `http2.${side}.stream.${name}`,
    ]),
  );
const [CLIENT_CHANNELS, SERVER_CHANNELS] = [channelsOf('client'), channelsOf('server')];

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
});

class Http2Stream extends Duplex {
  constructor(link, handle, options) {
    super(options === undefined ? STREAM_OPTIONS : { highWaterMark: options.highWaterMark, ...STREAM_OPTIONS });
    const state = new StreamState(this, link, handle);
    this[kState] = state;
    handle.attach(state);
    link.streams.add(state);
    // Input waits for a reader, so that the peer does too.
    this._readableState.readingMore = true;
  }

  get id() {
    return this[kState].id;
  }

  get pending() {
    return this[kState].id === undefined;
  }

  get session() {
    return this[kState].destroyed ? undefined : this[kState].link.session;
  }

  get closed() {
    return this[kState].closed;
  }

  get aborted() {
    return this[kState].aborted;
  }

  get rstCode() {
    return this[kState].rstCode;
  }

  get endAfterHeaders() {
    return this[kState].endAfterHeaders;
  }

  get headersSent() {
    return this[kState].sentHeaders !== undefined;
  }

  get headRequest() {
    const { request, sentHeaders } = this[kState];
    return (request ?? sentHeaders)?.[':method'] === 'HEAD';
  }

  get sentHeaders() {
    return this[kState].sentHeaders;
  }

  get sentInfoHeaders() {
    return this[kState].sentInfoHeaders;
  }

  get sentTrailers() {
    return this[kState].sentTrailers;
  }

  get bufferSize() {
    return this.writableLength;
  }

  get state() {
    return this.pending || this.destroyed ? {} : this[kState].handle.state;
  }

  setTimeout(milliseconds, callback) {
    return setIdleTimeout(this, this[kState].handle, milliseconds, callback);
  }

  priority() {
    deprecate(
      'http2Stream.priority is longer supported after priority signalling was deprecated in RFC 9113',
      'DEP0194',
    );
    if (this.destroyed) throw http2Error('INVALID_STREAM');
  }

  sendTrailers(headers) {
    const state = openStateOf(this);
    if (state.sentTrailers) throw http2Error('TRAILERS_ALREADY_SENT');
    if (!state.trailersDue) throw http2Error('TRAILERS_NOT_READY');
    const trailers = copyHeaders(checkObject(headers, 'headers'));
    state.handle.sendTrailers(trailers);
    state.sentTrailers = trailers;
    state.waitsForTrailers = false;
    if (state.link.isServer && !state.endAfterHeaders) settle(state);
  }

  close(code = NO_ERROR, callback = undefined) {
    validateInteger(code, 'code', 0, 2 ** 32 - 1);
    if (callback !== undefined) validateFunction(callback, 'callback');
    const state = this[kState];
    if (state.closed) return;
    if (callback !== undefined) this.once('close', callback);
    // A body that has been ended may finish first, unless there is an error.
    const mayFinish = code === NO_ERROR && this.writableEnded && !this.writableFinished;
    markClosed(state, code);
    if (mayFinish) this.once('finish', () => reset(state));
    else reset(state);
  }

  pause() {
    const state = this[kState];
    if (state.didRead) state.handle.setReading(false);
    return super.pause();
  }

  resume() {
    const state = this[kState];
    // A _read() that is still unanswered will not be repeated.
    if (state.didRead && this._readableState.reading) state.handle.setReading(true);
    return super.resume();
  }

  _read() {
    const state = this[kState];
    if (!state.didRead) this._readableState.readingMore = false;
    state.didRead = true;
    state.handle.setReading(true);
  }

  _write(chunk, encoding, callback) {
    prepareWrite(this, false, chunk, encoding).write(chunk, encoding, callback);
  }

  _writev(entries, callback) {
    prepareWrite(this, true, entries, '').writev(entries, callback);
  }

  _final(callback) {
    const state = this[kState];
    if (state.id === undefined) {
      this.once('ready', () => this._final(callback));
      return;
    }
    if (!state.sendsFile) state.handle.end();
    if (!state.link.isServer) channelOf(state, 'bodySent')?.publish({ stream: state.stream });
    callback();
    nextTick(settle, state); // just after 'finish'
  }

  _destroy(cause, callback) {
    const state = this[kState];
    const { link } = state;
    const code = closingCodeOf(state, cause);
    if (!state.closed) markClosed(state, code);
    state.destroyed = true;
    state.handle.destroy(state.rstCode);
    if (!this._readableState.ended) this.push(null);
    link.streams.delete(state);
    const isClean = code === NO_ERROR || code === CANCEL;
    const error = cause ?? (isClean ? null : http2Error('STREAM_ERROR', CODE_NAMES[code] ?? code));
    if (link.closed) require('timers').setImmediate(() => link.destroyIfDrained());
    if (error) channelOf(state, 'error')?.publish({ stream: state.stream, error });
    callback(error);
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth) {
    if (depth < 0) return this;
    const { id = '<pending>', closed, destroyed, state, _readableState, _writableState } = this;
    const shown = { id, closed, destroyed, state, readableState: _readableState, writableState: _writableState };
    return `Http2Stream ${require('util').format(shown)}`;
  }
}

/** Serves sessions too. */
function setIdleTimeout(emitter, handle, milliseconds, callback) {
  if (emitter.destroyed) return emitter;
  const limit = timeoutFrom(milliseconds, 'msecs');
  if (callback !== undefined) validateFunction(callback, 'callback');
  emitter.timeout = milliseconds;
  handle.setTimeout(Math.ceil(limit), () => emitter.emit('timeout'));
  if (callback !== undefined) emitter[limit === 0 ? 'removeListener' : 'once']('timeout', callback);
  return emitter;
}

function openStateOf(stream) {
  const state = stream[kState];
  if (state.closed || state.destroyed) throw http2Error('INVALID_STREAM');
  return state;
}

/** Returns the diagnostics channel of that name, if it has ever had a subscriber. */
const channelOf = (state, name) => subscribed[(state.link.isServer ? SERVER_CHANNELS : CLIENT_CHANNELS)[name]];

function prepareWrite(stream, writev, data, encoding) {
  const state = stream[kState];
  if (!state.link.isServer)
    channelOf(state, 'bodyChunkSent')?.publish({ stream: state.stream, writev, data, encoding });
  else if (state.sentHeaders === undefined && !state.closed) stream.respond();
  nextTick(endWithWrite, state);
  return state.handle;
}

/** Lets the last write carry END_STREAM, which _final() would be too late for. */
function endWithWrite({ stream, handle }) {
  const { ending, errored, length, writelen } = stream._writableState;
  if (ending && length === writelen && !errored) handle.end();
}

function closingCodeOf({ closed, rstCode, link }, error) {
  const sessionCode = link.goawayCode || link.destroyCode;
  if (!error) return closed ? rstCode : sessionCode;
  return sessionCode || (error.code === 'ABORT_ERR' ? CANCEL : INTERNAL_ERROR);
}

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

/** Once all is written, destroys a stream that is also read and closed, or stops an upload that nobody reads. */
function settle(state) {
  const { stream } = state;
  if (!stream._writableState.finished) return;
  if (state.closed) {
    if (!state.destroyed && !stream.readable) stream.destroy();
  } else if (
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

module.exports = { END_STREAM, Http2Stream, channelOf, kState, openStateOf, setIdleTimeout, settle };

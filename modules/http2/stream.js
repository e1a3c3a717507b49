// Http2Stream: the Duplex that both ends share. What the peer does to it is in stream_state.js.
const { Duplex } = require('stream');
const { deprecate, nextTick } = require('internal/runtime');
const { validateFunction, validateInteger } = require('internal/validators');
const { timeoutFrom } = require('../net/shared.js');
const { CANCEL, CODE_NAMES, INTERNAL_ERROR, NO_ERROR, http2Error } = require('./errors.js');
const { copyHeaders } = require('./headers.js');
const { checkObject } = require('./settings.js');
const { StreamState, channelOf, markClosed, reset, settle } = require('./stream_state.js');

const STREAM_OPTIONS = { decodeStrings: false, autoDestroy: false };

const kState = Symbol('state');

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
    state.handle.setTrailers(trailers);
    state.sentTrailers = trailers;
    require('timers').setImmediate(releaseTrailers, state);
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

function prepareWrite(stream, writev, data, encoding) {
  const state = stream[kState];
  if (!state.link.isServer)
    channelOf(state, 'bodyChunkSent')?.publish({ stream: state.stream, writev, data, encoding });
  else if (state.sentHeaders === undefined && !state.closed) stream.respond();
  nextTick(confirmWrite, state);
  return state.handle;
}

/** Lets the last write carry END_STREAM, which _final() would be too late for. */
function confirmWrite(state) {
  const { ending, length, writelen } = state.stream._writableState;
  state.handle.confirmWrite(ending && length === writelen && !state.waitsForTrailers);
  if (state.closed) settle(state);
}

function releaseTrailers(state) {
  if (state.destroyed) return;
  state.handle.sendTrailers();
  state.waitsForTrailers = false;
  if (state.link.isServer && !state.endAfterHeaders) settle(state);
}

function closingCodeOf({ closed, rstCode, link }, error) {
  const sessionCode = link.goawayCode || link.destroyCode;
  if (!error) return closed ? rstCode : sessionCode;
  return sessionCode || (error.code === 'ABORT_ERR' ? CANCEL : INTERNAL_ERROR);
}

module.exports = { Http2Stream, kState, openStateOf, setIdleTimeout };

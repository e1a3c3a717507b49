// Http2ServerResponse: a stream's output, in the shape of http.ServerResponse.
const { Stream } = require('stream');
const { nextTick } = require('internal/runtime');
const { validateFunction, validateObject } = require('internal/validators');
const { http2Error } = require('./errors.js');
const { kRequest } = require('./request.js');
const { checkHeader, entriesFrom, keyOf, linkFrom, statusFrom, warnOfStatusMessage } = require('./response_headers.js');
const { kState } = require('./stream.js');

/** On both the response and its stream. */
const kResponse = Symbol('response');

function ResponseState(response, stream) {
  this.response = response;
  this.stream = stream;
  this.headers = { __proto__: null };
}
Object.assign(ResponseState.prototype, {
  statusCode: 200,
  sendDate: true,
  trailers: undefined,
  ending: false,
  closed: false,
  destroyed: false,
});

function onDrain() {
  this[kResponse].response.emit('drain');
}

function onTimeout() {
  this[kResponse].response.emit('timeout');
}

function onWantTrailers() {
  this.sendTrailers(this[kResponse].trailers);
}

/** The answer to HEAD closes its stream early, but is not finished before end(). */
function onClose() {
  const state = this[kResponse];
  if (state.closed || (!state.ending && this.headRequest)) return;
  state.closed = true;
  state.response.emit('finish');
  state.response.emit('close');
}

function unsentStateOf(response) {
  const state = response[kResponse];
  if (state.stream.headersSent) throw http2Error('HEADERS_SENT');
  return state;
}

function sendHead({ stream, headers, statusCode, sendDate }, endStream) {
  headers[':status'] = statusCode;
  stream.respond(headers, { endStream, sendDate, waitForTrailers: true });
}

function inform({ stream, closed }, headers) {
  if (stream.headersSent || closed) return false;
  stream.additionalHeaders(headers);
  return true;
}

class Http2ServerResponse extends Stream {
  constructor(stream, options) {
    super(options);
    this[kResponse] = stream[kResponse] = new ResponseState(this, stream);
    this.writable = true;
    this.req = stream[kRequest]?.request;
    stream.on('drain', onDrain).on('close', onClose).on('wantTrailers', onWantTrailers).on('timeout', onTimeout);
  }

  get stream() {
    return this[kResponse].stream;
  }

  get socket() {
    const { closed, stream } = this[kResponse];
    return closed ? undefined : require('./socket_views.js').socketOf(stream[kState]);
  }

  get connection() {
    return this.socket;
  }

  get headersSent() {
    return this[kResponse].stream.headersSent;
  }

  get _header() {
    return this.headersSent;
  }

  get finished() {
    return this[kResponse].ending;
  }

  get writableEnded() {
    return this[kResponse].ending;
  }

  get sendDate() {
    return this[kResponse].sendDate;
  }

  set sendDate(value) {
    this[kResponse].sendDate = Boolean(value);
  }

  get statusCode() {
    return this[kResponse].statusCode;
  }

  set statusCode(code) {
    this[kResponse].statusCode = statusFrom(code);
  }

  get statusMessage() {
    warnOfStatusMessage();
    return '';
  }

  set statusMessage(_) {
    warnOfStatusMessage();
  }

  getHeader(name) {
    return this[kResponse].headers[keyOf(name)];
  }

  hasHeader(name) {
    return keyOf(name) in this[kResponse].headers;
  }

  getHeaderNames() {
    return Object.keys(this[kResponse].headers);
  }

  getHeaders() {
    return { __proto__: null, ...this[kResponse].headers };
  }

  setHeader(name, value) {
    const key = keyOf(name);
    const { headers } = unsentStateOf(this);
    if (checkHeader(key, value)) headers[key] = value;
  }

  appendHeader(name, value) {
    const key = keyOf(name);
    const { headers } = unsentStateOf(this);
    if (checkHeader(key, value)) headers[key] = key in headers ? [headers[key], value].flat() : value;
  }

  removeHeader(name) {
    const key = keyOf(name);
    const state = unsentStateOf(this);
    if (key === 'date') state.sendDate = false;
    else delete state.headers[key];
  }

  setTrailer(name, value) {
    const key = keyOf(name);
    if (checkHeader(key, value)) (this[kResponse].trailers ??= { __proto__: null })[key] = value;
  }

  addTrailers(headers) {
    for (const name of Object.keys(headers)) this.setTrailer(name, headers[name]);
  }

  writeHead(statusCode, statusMessage, headers) {
    const state = this[kResponse];
    if (state.closed || state.stream.closed) return this;
    unsentStateOf(this);
    if (typeof statusMessage === 'string') warnOfStatusMessage();
    const given = headers ?? statusMessage;
    if (Array.isArray(given)) {
      const entries = entriesFrom(given);
      for (const [name] of entries) this.removeHeader(name);
      for (const [name, value] of entries) this.appendHeader(name, value);
    } else if (typeof given === 'object' && given !== null) {
      for (const name of Object.keys(given)) Http2ServerResponse.prototype.setHeader.call(this, name, given[name]);
    }
    state.statusCode = statusCode;
    sendHead(state, false);
    return this;
  }

  _implicitHeader() {
    this.writeHead(this.statusCode);
  }

  flushHeaders() {
    if (!this[kResponse].closed && !this.headersSent) this._implicitHeader();
  }

  writeContinue() {
    return inform(this[kResponse], { ':status': 100 });
  }

  writeEarlyHints(hints) {
    const link = linkFrom(validateObject(hints, 'hints').link);
    return link !== '' && inform(this[kResponse], { ...hints, ':status': 103, link });
  }

  write(chunk, encoding, callback) {
    const { stream, closed, destroyed, statusCode } = this[kResponse];
    if (typeof encoding === 'function') [encoding, callback] = [undefined, encoding];
    if (closed) {
      const error = http2Error('INVALID_STREAM');
      if (typeof callback === 'function') nextTick(callback, error);
      this.destroy(error);
    }
    if (closed || destroyed) return false;
    if (!stream.headersSent) this.writeHead(statusCode);
    return stream.write(chunk, encoding, callback);
  }

  end(chunk, encoding, callback) {
    const state = this[kResponse];
    const { stream } = state;
    if (typeof chunk === 'function') [chunk, callback] = [undefined, chunk];
    else if (typeof encoding === 'function') [encoding, callback] = [undefined, encoding];
    if (state.closed || state.ending) {
      if (typeof callback === 'function') nextTick(callback);
      return this;
    }
    if (chunk !== undefined && chunk !== null) this.write(chunk, encoding);
    state.ending = true;
    if (typeof callback === 'function') (stream.writableEnded ? this : stream).once('finish', callback);
    if (!stream.headersSent && !stream.closed) sendHead(state, true);
    if (stream.destroyed) onClose.call(stream);
    else stream.end();
    return this;
  }

  destroy(error) {
    const state = this[kResponse];
    if (state.destroyed) return;
    state.destroyed = true;
    state.stream.destroy(error);
  }

  cork() {
    this.stream.cork();
  }

  uncork() {
    this.stream.uncork();
  }

  setTimeout(milliseconds, callback) {
    if (!this[kResponse].closed) this.stream.setTimeout(milliseconds, callback);
    return this;
  }

  createPushResponse(headers, callback) {
    validateFunction(callback, 'callback');
    if (this[kResponse].closed) nextTick(callback, http2Error('INVALID_STREAM'));
    else
      this.stream.pushStream(headers, {}, (error, pushed) =>
        error ? callback(error) : callback(null, new Http2ServerResponse(pushed)),
      );
  }
}

for (const name of ['Corked', 'Finished', 'HighWaterMark', 'Length', 'NeedDrain', 'ObjectMode']) {
  Object.defineProperty(Http2ServerResponse.prototype, `writable${name}`, {
    configurable: true,
    get() {
      return this[kResponse].stream[`writable${name}`];
    },
  });
}

module.exports = { Http2ServerResponse };

// Http2ServerRequest: a stream's input, in the shape of http.IncomingMessage.
const { Readable } = require('stream');
const { invalidArgValue } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateString } = require('internal/validators');
const { kState } = require('./stream.js');

const READABLE_OPTIONS = { autoDestroy: false };

/** On both the request and its stream: { request, stream, headers, rawHeaders, trailers, rawTrailers, ... }. */
const kRequest = Symbol('request');

function ignoreError() {}

function onData(chunk) {
  if (!this[kRequest].request.push(chunk)) this.pause();
}

function onEnd() {
  this[kRequest].request.push(null);
}

function onTrailers(trailers, _flags, rawTrailers) {
  const { request } = this[kRequest];
  Object.assign(request.trailers, trailers);
  request.rawTrailers.push(...rawTrailers);
}

function onAborted() {
  const state = this[kRequest];
  if (state.closed) return;
  state.aborted = true;
  state.request.emit('aborted');
}

function onTimeout() {
  this[kRequest].request.emit('timeout');
}

function onClose() {
  const state = this[kRequest];
  const { request } = state;
  state.closed = true;
  request.push(null);
  // A request that nobody read still gets its 'end'.
  if (!state.didRead) request.resume();
  request.emit('close');
}

class Http2ServerRequest extends Readable {
  constructor(stream, headers, options, rawHeaders) {
    super(options === undefined ? READABLE_OPTIONS : { ...READABLE_OPTIONS, ...options });
    this[kRequest] = stream[kRequest] = { request: this, stream, headers, rawHeaders };
    stream.on('trailers', onTrailers).on('end', onEnd).on('error', ignoreError);
    stream.on('aborted', onAborted).on('close', onClose).on('timeout', onTimeout);
  }

  get stream() {
    return this[kRequest].stream;
  }

  get headers() {
    return this[kRequest].headers;
  }

  get rawHeaders() {
    return this[kRequest].rawHeaders;
  }

  get trailers() {
    return (this[kRequest].trailers ??= {});
  }

  get rawTrailers() {
    return (this[kRequest].rawTrailers ??= []);
  }

  get aborted() {
    return this[kRequest].aborted === true;
  }

  get complete() {
    return this.aborted || this.readableEnded || this.stream.destroyed;
  }

  get httpVersion() {
    return '2.0';
  }

  get httpVersionMajor() {
    return 2;
  }

  get httpVersionMinor() {
    return 0;
  }

  get socket() {
    return require('./socket_views.js').socketOf(this[kRequest].stream[kState]);
  }

  get connection() {
    return this.socket;
  }

  get method() {
    return this[kRequest].headers[':method'];
  }

  set method(method) {
    if (validateString(method, 'method').trim() === '') throw invalidArgValue('method', method);
    this[kRequest].headers[':method'] = method;
  }

  get url() {
    return this[kRequest].headers[':path'];
  }

  set url(url) {
    this[kRequest].headers[':path'] = url;
  }

  get authority() {
    const { headers } = this[kRequest];
    return headers[':authority'] ?? headers.host;
  }

  get scheme() {
    return this[kRequest].headers[':scheme'];
  }

  setTimeout(milliseconds, callback) {
    if (!this[kRequest].closed) this.stream.setTimeout(milliseconds, callback);
    return this;
  }

  _read() {
    const state = this[kRequest];
    if (state.didRead) nextTick(() => state.stream.resume());
    else state.stream.on('data', onData);
    state.didRead = true;
  }
}

module.exports = { Http2ServerRequest, kRequest };

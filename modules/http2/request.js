// Http2ServerRequest: an exchange's input, in the shape of http.IncomingMessage.
const { Readable } = require('stream');
const { invalidArgValue } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateString } = require('internal/validators');
const { attach, defineViews, kExchange } = require('./exchange.js');

const READABLE_OPTIONS = { autoDestroy: false };

class Http2ServerRequest extends Readable {
  constructor(stream, headers, options, rawHeaders) {
    super(options === undefined ? READABLE_OPTIONS : { ...READABLE_OPTIONS, ...options });
    const exchange = attach(this, 'request', stream);
    exchange.headers = headers;
    exchange.rawHeaders = rawHeaders;
  }

  setTimeout(milliseconds, callback) {
    if (!this[kExchange].hasClosed) this.stream.setTimeout(milliseconds, callback);
    return this;
  }

  pause() {
    if (this.readableFlowing !== false) this.stream.pause();
    return super.pause();
  }

  resume() {
    const { stream } = this[kExchange];
    super.resume();
    if (stream.readableFlowing === false) nextTick(() => stream.resume());
    return this;
  }

  _read() {
    this[kExchange].wantBody();
  }
}

function validateMethod(method) {
  if (validateString(method, 'method').trim() === '') throw invalidArgValue('method', method);
  return method;
}

defineViews(Http2ServerRequest, {
  stream: ({ stream }) => stream,
  socket: ({ socket }) => socket,
  connection: ({ socket }) => socket,
  httpVersion: () => '2.0',
  httpVersionMajor: () => 2,
  httpVersionMinor: () => 0,
  method: [({ headers }) => headers[':method'], ({ headers }, method) => (headers[':method'] = validateMethod(method))],
  url: [({ headers }) => headers[':path'], ({ headers }, url) => (headers[':path'] = url)],
  scheme: ({ headers }) => headers[':scheme'],
  authority: ({ headers }) => headers[':authority'] ?? headers.host,
  headers: ({ headers }) => headers,
  rawHeaders: ({ rawHeaders }) => rawHeaders,
  trailers: (exchange) => (exchange.trailers ??= {}),
  rawTrailers: (exchange) => (exchange.rawTrailers ??= []),
  aborted: ({ wasAborted }) => wasAborted,
  complete: ({ wasAborted, request, stream }) => wasAborted || request.readableEnded || stream.destroyed,
});

module.exports = { Http2ServerRequest };

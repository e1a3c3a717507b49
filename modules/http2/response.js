// Http2ServerResponse: an exchange's output, in the shape of http.ServerResponse.
const { Stream } = require('stream');
const { nextTick } = require('internal/runtime');
const { validateFunction, validateObject } = require('internal/validators');
const { http2Error } = require('./errors.js');
const { attach, defineViews, kExchange } = require('./exchange.js');
const {
  appending,
  keyOf,
  linkFrom,
  replacing,
  statusFrom,
  store,
  storeAll,
  warnOfStatusMessage,
} = require('./fields.js');

const ifFunction = (value) => (typeof value === 'function' ? value : undefined);
const unlessFunction = (value) => (typeof value === 'function' ? undefined : value);

class Http2ServerResponse extends Stream {
  constructor(stream, options) {
    super(options);
    const exchange = attach(this, 'response', stream);
    exchange.fields = { __proto__: null };
    this.writable = true;
    this.req = exchange.request;
  }

  getHeader(name) {
    return this[kExchange].fields[keyOf(name)];
  }

  hasHeader(name) {
    return keyOf(name) in this[kExchange].fields;
  }

  getHeaderNames() {
    return Object.keys(this[kExchange].fields);
  }

  getHeaders() {
    return { __proto__: null, ...this[kExchange].fields };
  }

  setHeader(name, value) {
    const key = keyOf(name);
    store(this[kExchange].unsentFields(), key, value, replacing);
  }

  appendHeader(name, value) {
    const key = keyOf(name);
    store(this[kExchange].unsentFields(), key, value, appending);
  }

  removeHeader(name) {
    const key = keyOf(name);
    const fields = this[kExchange].unsentFields();
    if (key === 'date') this.sendDate = false;
    else delete fields[key];
  }

  setTrailer(name, value) {
    store((this[kExchange].trailingFields ??= { __proto__: null }), keyOf(name), value, replacing);
  }

  addTrailers(headers) {
    for (const name of Object.keys(headers)) this.setTrailer(name, headers[name]);
  }

  writeContinue() {
    return this[kExchange].inform(100);
  }

  writeEarlyHints(hints) {
    const link = linkFrom(validateObject(hints, 'hints').link);
    return link !== '' && this[kExchange].inform(103, { ...hints, link });
  }

  writeHead(statusCode, statusMessage, headers) {
    const exchange = this[kExchange];
    if (exchange.stream.closed) return this;
    const fields = exchange.unsentFields();
    const given = headers ?? statusMessage;
    if (typeof statusMessage === 'string') warnOfStatusMessage();
    if (typeof given === 'object' && given !== null) storeAll(fields, given);
    exchange.status = statusCode;
    exchange.sendHead(false);
    return this;
  }

  _implicitHeader() {
    this.writeHead(this.statusCode);
  }

  flushHeaders() {
    if (!this[kExchange].isOver && !this.headersSent) this._implicitHeader();
  }

  write(chunk, encoding, callback) {
    return this[kExchange].sendBody(chunk, unlessFunction(encoding), ifFunction(encoding) ?? ifFunction(callback));
  }

  end(chunk, encoding, callback) {
    const onFinish = ifFunction(chunk) ?? ifFunction(encoding) ?? ifFunction(callback);
    this[kExchange].sendEnd(unlessFunction(chunk), unlessFunction(encoding), onFinish);
    return this;
  }

  destroy(error) {
    this[kExchange].destroy(error);
  }

  cork() {
    this.stream.cork();
  }

  uncork() {
    this.stream.uncork();
  }

  setTimeout(milliseconds, callback) {
    if (!this[kExchange].isOver) this.stream.setTimeout(milliseconds, callback);
    return this;
  }

  createPushResponse(headers, callback) {
    validateFunction(callback, 'callback');
    const answer = (error, pushed) => (error ? callback(error) : callback(null, new Http2ServerResponse(pushed)));
    if (this[kExchange].isOver) nextTick(answer, http2Error('INVALID_STREAM'));
    else this.stream.pushStream(headers, {}, answer);
  }
}

const liveSocket = (exchange) => (exchange.isOver ? undefined : exchange.socket);

function noStatusMessage() {
  warnOfStatusMessage();
  return '';
}

defineViews(Http2ServerResponse, {
  stream: ({ stream }) => stream,
  socket: liveSocket,
  connection: liveSocket,
  statusCode: [({ status }) => status, (exchange, code) => (exchange.status = statusFrom(code))],
  statusMessage: [noStatusMessage, noStatusMessage],
  sendDate: [({ sendDate }) => sendDate, (exchange, value) => (exchange.sendDate = Boolean(value))],
  headersSent: ({ stream }) => stream.headersSent,
  _header: ({ stream }) => stream.headersSent,
  finished: ({ hasEnded }) => hasEnded,
  writableEnded: ({ hasEnded }) => hasEnded,
});

for (const name of ['Corked', 'Finished', 'HighWaterMark', 'Length', 'NeedDrain', 'ObjectMode']) {
  defineViews(Http2ServerResponse, { [`writable${name}`]: ({ stream }) => stream[`writable${name}`] });
}

module.exports = { Http2ServerResponse };

// An Exchange is one request and its response, on one stream. It holds the state of both, and alone hears and drives the
// stream. Http2ServerRequest and Http2ServerResponse are two views of it, and a push has only the second.
const { nextTick } = require('internal/runtime');
const { http2Error } = require('./errors.js');
const { kState } = require('./stream.js');

const writeAfterEnd = () => require('../internal/errors/streams.js').streamError('ERR_STREAM_WRITE_AFTER_END');

/** On the request and the response. */
const kExchange = Symbol('exchange');

// What has happened so far, as bits of `past`.
const BODY_WANTED = 1;
const ABORTED = 2;
const STREAM_CLOSED = 4;
const RESPONSE_ENDED = 8;
const RESPONSE_DESTROYED = 16;
const RESPONSE_OVER = 32;

class Exchange {
  constructor(stream) {
    this.stream = stream;
    this.past = 0;
    for (const { event, listener } of LISTENERS) stream.on(event, listener);
  }

  get wasAborted() {
    return (this.past & ABORTED) !== 0;
  }

  get hasClosed() {
    return (this.past & STREAM_CLOSED) !== 0;
  }

  /** The script has called end(). */
  get hasEnded() {
    return (this.past & RESPONSE_ENDED) !== 0;
  }

  /** The response has emitted its last event. */
  get isOver() {
    return (this.past & RESPONSE_OVER) !== 0;
  }

  get socket() {
    return require('./socket_views.js').socketOf(this.stream[kState]);
  }

  /** Returns whether this is the first time. */
  #note(happening) {
    const before = this.past;
    this.past |= happening;
    return this.past !== before;
  }

  // The body stays in the stream, and so holds the peer back, until somebody asks for it.
  wantBody() {
    const { stream, request } = this;
    if (this.#note(BODY_WANTED)) stream.on('data', (chunk) => request.push(chunk) || stream.pause());
    else nextTick(() => stream.resume());
  }

  /** The head, for a change. */
  unsentFields() {
    if (this.stream.headersSent) throw http2Error('HEADERS_SENT');
    return this.fields;
  }

  sendHead(endStream) {
    const { fields, sendDate } = this;
    fields[':status'] = this.status;
    this.stream.respond(fields, { endStream, sendDate, waitForTrailers: true });
  }

  /** Sends a 1xx response, and returns whether there was still time. */
  inform(status, fields) {
    const isInTime = !this.isOver && !this.stream.headersSent;
    if (isInTime) this.stream.additionalHeaders({ ...fields, ':status': status });
    return isInTime;
  }

  // Middleware wraps writeHead(), write() and destroy(), so these call them on the response.
  sendBody(chunk, encoding, callback) {
    const { stream, response } = this;
    if ((this.past & (RESPONSE_ENDED | RESPONSE_OVER | RESPONSE_DESTROYED)) === 0) {
      if (!stream.headersSent) response.writeHead(this.status);
      return stream.write(chunk, encoding, callback);
    }
    if (this.hasEnded || this.isOver) {
      const error = this.hasEnded ? writeAfterEnd() : http2Error('INVALID_STREAM');
      if (callback) nextTick(callback, error);
      response.destroy(error);
    }
    return false;
  }

  sendEnd(chunk, encoding, callback) {
    const { stream, response } = this;
    if ((this.past & (RESPONSE_OVER | RESPONSE_ENDED)) !== 0) return callback && nextTick(callback);
    if (chunk !== undefined && chunk !== null) response.write(chunk, encoding);
    this.#note(RESPONSE_ENDED);
    if (callback) (stream.writableEnded ? response : stream).once('finish', callback);
    if (stream.destroyed) return this.#conclude();
    if (!stream.headersSent && !stream.closed) this.sendHead(true);
    stream.end();
  }

  destroy(error) {
    if (this.#note(RESPONSE_DESTROYED)) this.stream.destroy(error);
  }

  abort() {
    if (!this.hasClosed && this.#note(ABORTED)) this.request?.emit('aborted');
  }

  close() {
    const { request } = this;
    this.#note(STREAM_CLOSED);
    if (request) {
      request.push(null);
      if ((this.past & BODY_WANTED) === 0) request.resume(); // it still gets its 'end'
      request.emit('close');
    }
    // The answer to HEAD closes its stream at once, while the script may be writing a body.
    if (this.hasEnded || !this.stream.headRequest) this.#conclude();
  }

  #conclude() {
    if (!this.#note(RESPONSE_OVER)) return;
    this.response?.emit('finish');
    this.response?.emit('close');
  }
}

// Most exchanges leave most of these as they are.
Object.assign(Exchange.prototype, {
  request: undefined,
  response: undefined,
  /** The request's head and trailers, as they came. */
  headers: undefined,
  rawHeaders: undefined,
  trailers: undefined,
  rawTrailers: undefined,
  /** The response's, as they are gathered. */
  status: 200,
  sendDate: true,
  fields: undefined,
  trailingFields: undefined,
});

// What each of the stream's events means to an exchange.
const REACTIONS = {
  trailers({ request }, trailers, rawTrailers) {
    if (!request) return;
    Object.assign(request.trailers, trailers);
    request.rawTrailers.push(...rawTrailers);
  },
  end: ({ request }) => request?.push(null),
  aborted: (exchange) => exchange.abort(),
  drain: ({ response }) => response?.emit('drain'),
  wantTrailers: ({ stream, trailingFields }) => stream.sendTrailers(trailingFields),
  timeout({ request, response }) {
    request?.emit('timeout');
    response?.emit('timeout');
  },
  // A request learns of a failure as 'aborted' and 'close'. A push has no request to tell.
  error({ request, stream }, error) {
    if (!request && stream.listenerCount('error') === 1) throw error;
  },
  close: (exchange) => exchange.close(),
};

// All streams share these functions.
const LISTENERS = Object.entries(REACTIONS).map(([event, react]) => ({
  event,
  listener(first, _flags, raw) {
    react(this[kState].exchange, first, raw);
  },
}));

/** Makes `view` the request or the response of a stream. */
function attach(view, role, stream) {
  const state = stream[kState];
  if (state.exchange === undefined) state.exchange = new Exchange(stream);
  const exchange = (view[kExchange] = state.exchange);
  exchange[role] = view;
  return exchange;
}

/** Gives a view its properties. Each is a function that reads it from the exchange, or a pair that reads and writes. */
function defineViews({ prototype }, properties) {
  for (const [name, access] of Object.entries(properties)) {
    const [read, write] = [access].flat();
    function get() {
      return read(this[kExchange]);
    }
    function set(value) {
      write(this[kExchange], value);
    }
    Object.defineProperty(prototype, name, { configurable: true, get, set: write && set });
  }
}

module.exports = { attach, defineViews, kExchange };

// http2.connect(), and the requests of a client's session.
const { URL } = require('url');
const { abortError } = require('internal/errors');
const { deprecate } = require('internal/runtime');
const { validateAbortSignal, validateBoolean, validateNumber } = require('internal/validators');
const { http2Error } = require('./errors.js');
const { copyHeaders, inGivenOrder } = require('./headers.js');
const { Http2Session, liveLinkOf, sessionOptionsFrom } = require('./session.js');
const { checkObject } = require('./settings.js');
const { Http2Stream, kState } = require('./stream.js');
const { channelOf } = require('./stream_state.js');

const BODILESS_METHODS = ['GET', 'HEAD', 'DELETE'];

class ClientHttp2Stream extends Http2Stream {}

function acceptPush(link, handle, id, headers) {
  const stream = new ClientHttp2Stream(link, handle);
  const state = stream[kState];
  state.id = id;
  state.request = headers;
  channelOf(state, 'created')?.publish({ stream: state.stream, headers });
  channelOf(state, 'start')?.publish({ stream: state.stream, headers });
  return stream.end();
}

function requestOptionsFrom(given, method) {
  const options = { endStream: BODILESS_METHODS.includes(method), ...checkObject(given, 'options') };
  if (given === undefined) return options;
  if (options.weight !== undefined) deprecate('Priority signaling has been deprecated as of RFC 9113.', 'DEP0194');
  if (options.parent !== undefined) validateNumber(options.parent, 'options.parent', 0);
  for (const name of ['exclusive', 'silent'])
    if (options[name] !== undefined) validateBoolean(options[name], `options.${name}`);
  if (options.endStream === undefined) options.endStream = BODILESS_METHODS.includes(method);
  validateBoolean(options.endStream, 'options.endStream');
  validateAbortSignal(options.signal, 'options.signal');
  return options;
}

function start(state, { endStream, waitForTrailers }) {
  const { stream, link, handle, sentHeaders } = state;
  if (state.destroyed) return;
  if (link.closed) return stream.destroy(http2Error('GOAWAY_SESSION'));
  const id = handle.start(endStream, waitForTrailers && !endStream);
  if (id === 0) return stream.destroy(http2Error('OUT_OF_STREAMS'));
  state.id = id;
  if (waitForTrailers) state.waitsForTrailers = true;
  stream.uncork();
  stream.emit('ready');
  channelOf(state, 'start')?.publish({ stream: state.stream, headers: sentHeaders });
}

function destroyOnAbort(stream, signal) {
  const abort = () => stream.destroy(abortError(signal.reason));
  if (signal.aborted) abort();
  else stream.once('close', require('../events/shared.js').onAbort(signal, abort));
}

class ClientHttp2Session extends Http2Session {
  #scheme;
  #authority;
  /** The requests made before the connection. They share one listener. */
  #waiting = null;

  constructor(options, socket, scheme, authority) {
    super(false, options, socket, acceptPush);
    this.#scheme = scheme;
    this.#authority = authority;
  }

  request(headers, given) {
    const link = liveLinkOf(this);
    if (link.closed) throw http2Error('GOAWAY_SESSION');
    const completed = this.#complete(copyHeaders(headers));
    const options = requestOptionsFrom(given, completed[':method']);
    const stream = new ClientHttp2Stream(link, link.handle.createStream(inGivenOrder(headers, completed)), options);
    const state = stream[kState];
    state.sentHeaders = completed;
    stream.cork();
    if (options.endStream) stream.end();
    if (options.signal) destroyOnAbort(stream, options.signal);
    if (link.connected) start(state, options);
    else this.#startLater(link, () => start(state, options));
    channelOf(state, 'created')?.publish({ stream: state.stream, headers: completed });
    return stream;
  }

  #startLater(link, action) {
    if (this.#waiting === null) link.whenConnected(() => this.#waiting.splice(0).forEach((waiting) => waiting()));
    (this.#waiting ??= []).push(action);
  }

  #complete(headers) {
    headers[':method'] ??= 'GET';
    if (headers[':method'] === 'CONNECT' && headers[':protocol'] === undefined) {
      if (headers[':authority'] === undefined) throw http2Error('CONNECT_AUTHORITY');
      if (headers[':scheme'] !== undefined) throw http2Error('CONNECT_SCHEME');
      if (headers[':path'] !== undefined) throw http2Error('CONNECT_PATH');
      return headers;
    }
    if (headers.host === undefined) headers[':authority'] ??= this.#authority;
    headers[':scheme'] ??= this.#scheme;
    headers[':path'] ??= '/';
    return headers;
  }
}

function openSocket(protocol, host, port, options) {
  if (protocol === 'http:') return require('net').connect({ port, host, ...options });
  if (protocol !== 'https:') throw http2Error('UNSUPPORTED_PROTOCOL', protocol);
  const servername = options.servername ?? (require('net').isIP(host) ? undefined : host);
  return require('tls').connect({ port, host, ...options, servername, ALPNProtocols: ['h2'] });
}

function connect(authority, given, listener) {
  if (typeof given === 'function') [given, listener] = [undefined, given];
  const options = sessionOptionsFrom(given);
  const url = checkObject(typeof authority === 'string' ? new URL(authority) : authority, 'authority', [
    'string',
    'Object',
    'URL',
  ]);
  const protocol = url.protocol || options.protocol || 'https:';
  const port = String(url.port || (protocol === 'http:' ? 80 : 443));
  const hostname = url.hostname || url.host || 'localhost';
  const socket =
    typeof options.createConnection === 'function'
      ? options.createConnection(url, options)
      : openSocket(protocol, hostname.replace(/^\[(.*)\]$/, '$1'), port, options);
  const session = new ClientHttp2Session(
    options,
    socket,
    protocol.replace(/:$/, ''),
    `${options.servername || hostname}:${port}`,
  );
  if (typeof listener === 'function') session.once('connect', listener);
  return session;
}

Object.defineProperty(connect, Symbol.for('nodejs.util.promisify.custom'), {
  value: (authority, options) =>
    new Promise((resolve, reject) => {
      const session = connect(authority, options, () => resolve(session.off('error', reject))).once('error', reject);
    }),
});

module.exports = { connect };

// What a server does with its connections: each becomes a session, unless it speaks another protocol.
const { ServerHttp2Session } = require('./server_session.js');

const UNKNOWN_PROTOCOL_TIMEOUT = 10_000;
const REFUSAL =
  'HTTP/1.0 403 Forbidden\r\nContent-Type: text/plain\r\n\r\n' +
  'Missing ALPN Protocol, expected `h2` to be available.\n' +
  'To serve HTTP/1 too, it needs the `allowHTTP1` option or a listener for `unknownProtocol`.\n';

/** What TLS reports of a client that did not ask for HTTP/2. A plain socket reports nothing, and is trusted to. */
const OTHER_PROTOCOLS = [false, 'http/1.1'];

class Reception {
  #server;
  #sessions = new Set();
  /** Each is offered a socket of another protocol in turn, until one returns true. */
  fallbacks = [(socket) => this.#server.emit('unknownProtocol', socket), (socket) => this.#refuse(socket)];

  constructor(server, options) {
    this.#server = server;
    this.options = options;
  }

  admit(socket) {
    if (OTHER_PROTOCOLS.includes(socket.alpnProtocol)) this.fallbacks.some((take) => take(socket));
    else this.#server.emit('session', this.#follow(new ServerHttp2Session(this.options, socket, this.#server)));
  }

  closeSessions() {
    for (const session of this.#sessions) session.close();
  }

  /** Makes a session's events the server's, for as long as it lives. */
  #follow(session) {
    const server = this.#server;
    const relays = {
      stream: (stream, headers, flags, rawHeaders) => server.emit('stream', stream, headers, flags, rawHeaders),
      error: (error) => server.emit('sessionError', error, session),
      close: () => this.#sessions.delete(session),
    };
    for (const event in relays) session.on(event, relays[event]);
    const onIdle = () => server.emit('timeout', session) || session.destroy();
    if (server.timeout) session.setTimeout(Number(server.timeout), onIdle);
    this.#sessions.add(session);
    return session;
  }

  /** The client gets a while to read why, and to hang up. */
  #refuse(socket) {
    const { unknownProtocolTimeout: patience = UNKNOWN_PROTOCOL_TIMEOUT } = this.options;
    const timer = require('timers').setTimeout(() => socket.destroy(), patience);
    timer.unref();
    socket.once('close', () => timer.close()).end(REFUSAL);
    return true;
  }
}

module.exports = { Reception };

// The WebSocket class: its arguments, states and events.
const { Buffer } = require('buffer');
const { notSupported } = require('internal/errors');
const { DOMException } = require('../internal/dom_exception.js');
const { Event, EventTarget, defineEventHandler } = require('../events/shared.js');
const { defineConstants, exposeInterface } = require('../internal/web_interface.js');
const { Headers, isToken } = require('../fetch/shared.js');
const { needArguments } = require('../internal/web_idl.js');
const { CloseEvent, ErrorEvent } = require('./events.js');
const { Opcode, Status } = require('./frames.js');

const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
const MAX_REASON_SIZE = 123;

const syntaxError = (message) => new DOMException(message, 'SyntaxError');

function targetOf(input) {
  const url = require('url').URL.parse(input);
  if (url === null) throw syntaxError('Invalid URL');
  url.protocol = url.protocol.replace(/^http/, 'ws');
  if (!/^wss?:$/.test(url.protocol)) throw syntaxError('expected a ws: or wss: url');
  if (url.href.includes('#')) throw syntaxError('hash');
  return url;
}

/** Takes a protocol, a list of them, or { protocols, headers }. */
function optionsOf(given) {
  const isOptions = Object(given) === given && !(Symbol.iterator in given);
  const { protocols: wanted = [], headers, dispatcher } = isOptions ? given : { protocols: given };
  if (dispatcher) throw notSupported('The dispatcher option of WebSocket');
  const protocols = Array.from(Object(wanted) === wanted ? wanted : [wanted], (name) => `${name}`);
  if (!protocols.every(isToken) || new Set(protocols.map((name) => name.toLowerCase())).size < protocols.length) {
    throw syntaxError('Invalid Sec-WebSocket-Protocol value');
  }
  return { protocols, headers: Object.fromEntries(new Headers(headers)) };
}

/** Returns a Blob, or a copy of some bytes, or undefined for what must be sent as text. */
function binaryOf(data) {
  if (Object(data) !== data) return undefined;
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  if (data instanceof ArrayBuffer) return new Uint8Array(data).slice();
  return data instanceof require('buffer').Blob ? data : undefined;
}

class WebSocket extends EventTarget {
  #url;
  #state = STATES.CONNECTING;
  #protocol = '';
  #binaryType = 'blob';
  #handshake;
  #channel = null;

  constructor(url, options = []) {
    needArguments(arguments, 1, 'WebSocket constructor');
    super();
    this.#url = targetOf(`${url}`);
    const { protocols, headers } = optionsOf(options);
    this.#handshake = require('./handshake.js').shakeHands(this.#url, protocols, headers, (error, socket, protocol) =>
      error ? this.#onClose(null, error) : this.#onOpen(socket, protocol),
    );
  }

  get url() {
    return this.#url.href;
  }

  get readyState() {
    return this.#state === STATES.OPEN && this.#channel.closing ? STATES.CLOSING : this.#state;
  }

  get bufferedAmount() {
    return this.#channel?.bufferedAmount ?? 0;
  }

  get protocol() {
    return this.#protocol;
  }

  // None is offered.
  get extensions() {
    return '';
  }

  get binaryType() {
    return this.#binaryType;
  }

  set binaryType(type) {
    this.#binaryType = type === 'arraybuffer' ? type : 'blob';
  }

  send(data) {
    needArguments(arguments, 1, 'WebSocket.send');
    if (this.#state === STATES.CONNECTING) throw new DOMException('Sent before connected.', 'InvalidStateError');
    if (this.#state !== STATES.OPEN) return;
    const binary = binaryOf(data);
    this.#channel.send(binary ? Opcode.BINARY : Opcode.TEXT, binary ?? Buffer.from(`${data}`));
  }

  close(code = undefined, reason = '') {
    const status = code === undefined ? (reason === '' ? Status.NONE : 1000) : Math.round(code);
    if (code !== undefined && status !== 1000 && !(status >= 3000 && status <= 4999)) {
      throw new DOMException('invalid code', 'InvalidAccessError');
    }
    const size = Buffer.byteLength(`${reason}`);
    if (size > MAX_REASON_SIZE)
      throw syntaxError(`Reason must be less than ${MAX_REASON_SIZE} bytes; received ${size}`);
    if (this.#state === STATES.OPEN) {
      this.#channel.close(status, `${reason}`);
    } else if (this.#state === STATES.CONNECTING) {
      this.#state = STATES.CLOSING;
      this.#handshake.destroy(new Error('The connection was closed before it was established'));
    }
  }

  #onOpen(socket, protocol) {
    this.#state = STATES.OPEN;
    this.#protocol = protocol;
    this.#channel = new (require('./channel.js').Channel)(socket, {
      message: (data) => this.#onMessage(data),
      close: (farewell, error) => this.#onClose(farewell, error),
    });
    this.dispatchEvent(new Event('open'));
  }

  #onMessage(content) {
    const { MessageEvent } = require('../worker_threads/shared.js');
    const wrap = (bytes) =>
      this.#binaryType === 'blob' ? new (require('buffer').Blob)([bytes]) : new Uint8Array(bytes).buffer;
    const data = typeof content === 'string' ? content : wrap(content);
    this.dispatchEvent(new MessageEvent('message', { data, origin: this.#url.origin }));
  }

  /** farewell is the server's close frame, or null if it sent none. */
  #onClose(farewell, cause) {
    if (this.#state === STATES.CLOSED) return;
    this.#state = STATES.CLOSED;
    if (farewell === null) {
      this.dispatchEvent(
        new ErrorEvent(new TypeError(cause?.message ?? 'The server hung up without closing', { cause })),
      );
    }
    this.dispatchEvent(new CloseEvent('close', { wasClean: farewell !== null, code: Status.ABNORMAL, ...farewell }));
  }
}
for (const type of ['open', 'error', 'close', 'message']) defineEventHandler(WebSocket.prototype, type);
exposeInterface(WebSocket);
defineConstants(WebSocket, STATES);

module.exports = { WebSocket };

// An open WebSocket connection: messages, pings and the closing handshake.
const { Buffer, isUtf8 } = require('buffer');
const { Queue } = require('../internal/queue.js');
const { MessageReader, Opcode, ProtocolError, Status, encodeFrame } = require('./frames.js');

/** How long a server may take to hang up once closing has begun. */
const CLOSE_TIMEOUT = 30_000;

const isSendable = (code) =>
  (code >= 1000 && code <= 1014 && (code < 1004 || code > 1006)) || (code >= 3000 && code <= 4999);

function textOf(bytes) {
  if (isUtf8(bytes)) return bytes.toString();
  throw new ProtocolError('Text is not valid UTF-8', Status.BAD_TEXT);
}

function decodeClose(payload) {
  if (payload.length === 0) return { code: Status.NONE, reason: '' };
  if (payload.length === 1 || !isSendable(payload.readUInt16BE())) throw new ProtocolError('Invalid close code');
  return { code: payload.readUInt16BE(), reason: textOf(payload.subarray(2)) };
}

class Channel {
  /** True once either side has begun to close. */
  closing = false;
  bufferedAmount = 0;
  #socket;
  #reader;
  #listener;
  /** Frames to send, as { opcode, data }. A Blob holds up those behind it while it is read. */
  #outbox = new Queue();
  #readingBlob = false;
  #farewell = null;
  #error = null;

  /** listener has message(text or Buffer), and close({ code, reason } or null, error). */
  constructor(socket, listener) {
    this.#socket = socket;
    this.#reader = new MessageReader(socket);
    this.#listener = listener;
    socket.on('readable', () => this.#receive());
    socket.on('error', (error) => (this.#error ??= error));
    socket.on('close', () => listener.close(this.#farewell, this.#error));
  }

  /** data is a Uint8Array or a Blob. */
  send(opcode, data) {
    if (this.closing) return;
    if (opcode < Opcode.CLOSE) this.bufferedAmount += data.size ?? data.length;
    this.#outbox.push({ opcode, data });
    this.#flush();
  }

  close(code = Status.NONE, reason = '') {
    if (this.closing) return;
    const payload = code === Status.NONE ? Buffer.alloc(0) : Buffer.from(`\0\0${reason}`);
    if (payload.length > 0) payload.writeUInt16BE(code);
    this.send(Opcode.CLOSE, payload);
    this.closing = true;
    this.#socket.setTimeout(CLOSE_TIMEOUT, () => this.#socket.destroy());
  }

  #flush() {
    while (this.#outbox.length > 0 && !this.#readingBlob) {
      const { opcode, data } = this.#outbox.shift();
      if (data instanceof Uint8Array) this.#write(opcode, data);
      else this.#writeBlob(data).catch((error) => this.#socket.destroy(error));
    }
    if (this.#farewell && !this.#readingBlob) this.#socket.end();
  }

  async #writeBlob(blob) {
    this.#readingBlob = true;
    this.#write(Opcode.BINARY, await blob.bytes());
    this.#readingBlob = false;
    this.#flush();
  }

  #write(opcode, bytes) {
    const counted = opcode < Opcode.CLOSE ? bytes.length : 0;
    if (this.#socket.writable) this.#socket.write(encodeFrame(opcode, bytes), () => (this.bufferedAmount -= counted));
  }

  #receive() {
    try {
      for (let message; !this.#farewell && !this.#error && (message = this.#reader.read());) this.#handle(message);
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      this.#error = error;
      this.close(error.status);
      this.#socket.destroySoon();
    }
    // Whatever follows is dropped, so that the end of input can arrive.
    if (this.#farewell || this.#error) this.#socket.read();
  }

  #handle({ opcode, payload }) {
    if (opcode === Opcode.PING) {
      this.send(Opcode.PONG, payload);
    } else if (opcode === Opcode.CLOSE) {
      this.#farewell = decodeClose(payload);
      this.close(this.#farewell.code);
      this.#flush();
    } else if (opcode !== Opcode.PONG && !this.closing) {
      this.#listener.message(opcode === Opcode.TEXT ? textOf(payload) : payload);
    }
  }
}

module.exports = { Channel };

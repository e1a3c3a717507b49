// The frames of RFC 6455, section 5, as a client writes and reads them.
const { Buffer } = require('buffer');

const Opcode = { CONTINUATION: 0, TEXT: 1, BINARY: 2, CLOSE: 8, PING: 9, PONG: 10 };
const Status = { PROTOCOL_ERROR: 1002, NONE: 1005, ABNORMAL: 1006, BAD_TEXT: 1007, TOO_BIG: 1009 };

const FINAL = 0x80;
const MASKED = 0x80;
const RESERVED = 0x70;
const MAX_SHORT_LENGTH = 125;
const MAX_MESSAGE_SIZE = 128 * 1024 * 1024;
const KNOWN_OPCODES = Object.values(Opcode);

/** Something that the server must not send. status is the close code that says so. */
class ProtocolError extends Error {
  constructor(message, status = Status.PROTOCOL_ERROR) {
    super(message);
    this.status = status;
  }
}

function encodeFrame(opcode, payload) {
  const { length } = payload;
  const header = Buffer.alloc(length <= MAX_SHORT_LENGTH ? 2 : length <= 0xffff ? 4 : 10);
  header[0] = FINAL | opcode;
  header[1] = MASKED | (header.length === 2 ? length : header.length === 4 ? 126 : 127);
  if (header.length === 4) header.writeUInt16BE(length, 2);
  if (header.length === 10) header.writeUIntBE(length, 4, 6);
  return binding.masked(header, payload);
}

/** Reads whole messages, and the control frames between their fragments, from a paused stream. */
class MessageReader {
  #stream;
  /** The frame being read: { final, opcode, length, lengthSize }. */
  #frame = null;
  /** The message being read: { opcode, parts, size }. */
  #message = null;

  constructor(stream) {
    this.#stream = stream;
  }

  /** Returns { opcode, payload }, or null until more has arrived. */
  read() {
    for (let payload; (payload = this.#readPayload()) !== null;) {
      const { final, opcode } = this.#frame;
      this.#frame = null;
      if (opcode >= Opcode.CLOSE) return { opcode, payload };
      const message = (this.#message ??= { opcode, parts: [], size: 0 });
      if (payload.length > 0) message.parts.push(payload);
      message.size += payload.length;
      if (!final) continue;
      this.#message = null;
      return { opcode: message.opcode, payload: Buffer.concat(message.parts, message.size) };
    }
    return null;
  }

  /** A stream that has ended gives what it has, even if that is less. */
  #take(size) {
    const bytes = size === 0 ? Buffer.alloc(0) : this.#stream.read(size);
    return bytes?.length === size ? bytes : null;
  }

  #readPayload() {
    const frame = (this.#frame ??= this.#readHeader());
    if (frame === null) return null;
    if (frame.lengthSize > 0) {
      const bytes = this.#take(frame.lengthSize);
      if (bytes === null) return null;
      frame.length = bytes.reduce((length, byte) => length * 256 + byte, 0);
      frame.lengthSize = 0;
    }
    if (frame.length + (this.#message?.size ?? 0) > MAX_MESSAGE_SIZE) {
      throw new ProtocolError(`A message is larger than ${MAX_MESSAGE_SIZE} bytes`, Status.TOO_BIG);
    }
    return this.#take(frame.length);
  }

  #readHeader() {
    const bytes = this.#take(2);
    if (bytes === null) return null;
    const [final, opcode, length] = [(bytes[0] & FINAL) !== 0, bytes[0] & 0x0f, bytes[1] & ~MASKED];
    if (bytes[0] & RESERVED) throw new ProtocolError('A frame has a reserved bit set');
    if (bytes[1] & MASKED) throw new ProtocolError('A frame from the server is masked');
    if (!KNOWN_OPCODES.includes(opcode)) throw new ProtocolError(`Unknown opcode ${opcode}`);
    if (opcode >= Opcode.CLOSE) {
      if (!final || length > MAX_SHORT_LENGTH) throw new ProtocolError('A control frame is fragmented or too long');
    } else if ((opcode === Opcode.CONTINUATION) !== (this.#message !== null)) {
      throw new ProtocolError('The fragments of a message are out of order');
    }
    return { final, opcode, length, lengthSize: length === 126 ? 2 : length === 127 ? 8 : 0 };
  }
}

module.exports = { MessageReader, Opcode, ProtocolError, Status, encodeFrame };

// The `onread` option: input goes into the script's own buffer, not through the stream.
const { nextTick } = require('internal/runtime');
const { startReading } = require('./socket.js');

class BufferReader {
  paused = false;
  #socket;
  #nextBuffer;
  #buffer;
  #callback;
  /** Input that was read before the callback asked for a pause. */
  #rest = null;

  constructor(socket, { buffer, callback }) {
    this.#socket = socket;
    this.#nextBuffer = typeof buffer === 'function' ? buffer : () => buffer;
    this.#buffer = this.#nextBuffer();
    this.#callback = callback;
  }

  take(chunk) {
    let rest = chunk;
    while (rest.length > 0 && !this.paused && !this.#socket.destroyed) {
      const buffer = this.#buffer;
      const size = rest.copy(buffer);
      rest = rest.subarray(size);
      if (this.#callback.call(this.#socket, size, buffer) === false) this.pause();
      const next = this.#nextBuffer();
      if (isUsable(next)) this.#buffer = next;
    }
    this.#rest = rest.length > 0 ? rest : null;
  }

  pause() {
    this.paused = true;
    this.#socket._handle?.readStop();
  }

  resume() {
    if (!this.paused) return;
    this.paused = false;
    nextTick(() => {
      if (this.#rest !== null) this.take(this.#rest);
      if (!this.paused && !this.#socket.pending) startReading(this.#socket);
    });
  }

  get usable() {
    return isUsable(this.#buffer);
  }
}

const isUsable = (buffer) => buffer instanceof Uint8Array && buffer.length > 0;

/** Returns null for an option that Node would ignore. */
function readerFrom(socket, onread) {
  if (typeof onread.callback !== 'function') return null;
  const reader = new BufferReader(socket, onread);
  return reader.usable ? reader : null;
}

module.exports = { readerFrom };

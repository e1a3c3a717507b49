// Decodes and buffers a body as it comes from the network.
const MAX_CODINGS = 5;
const DEFLATE_METHOD = 8;
const ZLIB_HEADER = Uint8Array.of(0x78, 0x9c);
const READ_AHEAD = 64 * 1024;

/** Makes the stream that undoes a coding. Like browsers, they forgive a missing end. */
function decoderFor(coding) {
  const zlib = require('zlib');
  const { Z_SYNC_FLUSH, BROTLI_OPERATION_FLUSH } = zlib.constants;
  if (coding === 'br') return zlib.createBrotliDecompress({ finishFlush: BROTLI_OPERATION_FLUSH });
  return coding === 'zstd' ? zlib.createZstdDecompress() : zlib.createUnzip({ finishFlush: Z_SYNC_FLUSH });
}

/** Some servers send "deflate" without zlib's header. This gives it one, and the decoder forgives the missing checksum. */
function ensureZlibHeader() {
  let isFirst = true;
  return new (require('stream').Transform)({
    transform(chunk, _encoding, callback) {
      if (isFirst && (chunk[0] & 0x0f) !== DEFLATE_METHOD) this.push(ZLIB_HEADER);
      isFirst = false;
      callback(null, chunk);
    },
  });
}

const stagesFor = (coding) => (coding === 'deflate' ? [ensureZlibHeader(), decoderFor(coding)] : decoderFor(coding));

function decoded(res) {
  const codings =
    res.headers['content-encoding']
      ?.toLowerCase()
      .split(',')
      .map((coding) => coding.trim()) ?? [];
  if (codings.length > MAX_CODINGS) {
    res.destroy();
    throw new Error(`too many content-encodings in response: ${codings.length}, maximum allowed is ${MAX_CODINGS}`);
  }
  if (codings.length === 0 || !codings.every((coding) => /^((x-)?gzip|deflate|br|zstd)$/.test(coding))) return res;
  // A failure also destroys the last stream, whose reader reports it.
  return require('stream').pipeline(res, ...codings.reverse().flatMap(stagesFor), () => {});
}

/**
 * A reply's decoded body, as an async iterator. It reads ahead, so a small body
 * gives its socket back even if no script ever reads it.
 */
class Download {
  #stream;
  #signal;
  #chunks = [];
  #size = 0;
  #ended = false;
  #error;
  #wake;

  /** explain(error) gives the cause that a script is told. */
  constructor(res, signal, explain = (error) => error) {
    this.#signal = signal;
    this.#stream = decoded(res);
    this.#stream.on('data', (chunk) => {
      this.#chunks.push(chunk);
      if ((this.#size += chunk.length) > READ_AHEAD) this.#stream.pause();
      this.#wake?.();
    });
    const end = (error) => {
      this.#ended = true;
      this.#error ??= error && explain(error);
      this.#wake?.();
    };
    this.#stream.on('end', end).on('error', end).on('close', end);
    if (res.errored) end(res.errored);
  }

  [Symbol.asyncIterator]() {
    return this;
  }

  async next() {
    while (this.#size === 0 && !this.#ended) await new Promise((resolve) => (this.#wake = resolve));
    if (this.#signal?.aborted) throw this.#signal.reason;
    if (this.#size === 0 && this.#error) throw new TypeError('terminated', { cause: this.#error });
    if (this.#size === 0) return { value: undefined, done: true };
    const value = this.#chunks.shift();
    if ((this.#size -= value.length) === 0 && !this.#ended) this.#stream.resume();
    return { value, done: false };
  }

  async return() {
    this.#stream.destroy();
    return { value: undefined, done: true };
  }
}

module.exports = { Download };

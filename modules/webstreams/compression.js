const { nodeError } = require('internal/errors');
const { exposeInterface } = require('../events/web_interface.js');

// On the web, bad compressed data is a TypeError. zlib's own errors are those with an errno.
function createZlibStream(factory) {
  const stream = require('zlib')[factory]({ rejectGarbageAfterEnd: true });
  const { destroy } = stream;
  stream.destroy = (cause, callback) => {
    const error = cause?.errno ? Object.assign(new TypeError(cause.message, { cause }), { code: cause.code }) : cause;
    return destroy.call(stream, error, callback);
  };
  return stream;
}

// `factories` names the zlib function for each format.
function defineStream(name, factories) {
  class ZlibStream {
    #pair;

    constructor(format) {
      if (!Object.hasOwn(factories, format)) {
        const message =
          `Failed to construct '${name}': 1st argument value '${format}' is not a valid enum value of type ` +
          'CompressionFormat.';
        throw nodeError(TypeError, 'ERR_INVALID_ARG_VALUE', message);
      }
      this.#pair = require('../stream/to_web.js').duplexToWeb(createZlibStream(factories[format]));
    }

    get readable() {
      return this.#pair.readable;
    }

    get writable() {
      return this.#pair.writable;
    }
  }
  Object.defineProperty(ZlibStream, 'name', { value: name });
  exposeInterface(ZlibStream, ['readable', 'writable']);
  exports[name] = ZlibStream;
}

defineStream('CompressionStream', {
  deflate: 'createDeflate',
  'deflate-raw': 'createDeflateRaw',
  gzip: 'createGzip',
  brotli: 'createBrotliCompress',
});
defineStream('DecompressionStream', {
  deflate: 'createInflate',
  'deflate-raw': 'createInflateRaw',
  gzip: 'createGunzip',
  brotli: 'createBrotliDecompress',
});

// CompressionStream and DecompressionStream.
const { nodeError } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');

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
      const zlibStream = require('zlib')[factories[format]]({ rejectGarbageAfterEnd: true });
      this.#pair = require('../stream/shared.js').duplexToWeb(zlibStream);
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

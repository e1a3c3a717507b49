// require('zlib').
const { inherit } = require('internal/runtime');
const { validateFunction } = require('internal/validators');
const { ZlibBase, convert } = require('./base.js');
const { constants, codes } = require('./constants.js');

exports.crc32 = binding.crc32;

// Adds a class such as Gzip, with createGzip(), gzip() and gzipSync().
function define(name, format, decode) {
  function Class(options) {
    if (!(this instanceof Class)) return new Class(options);
    ZlibBase.call(this, options, format, decode);
  }
  Object.defineProperty(Class, 'name', { value: name });
  inherit(Class, ZlibBase);

  const verb = name[0].toLowerCase() + name.slice(1);
  exports[name] = Class;
  exports[`create${name}`] = (options) => new Class(options);
  exports[`${verb}Sync`] = (data, options) => convert(new Class(options), data, options?.info);
  exports[verb] = (data, options, callback) => {
    if (typeof options === 'function') [options, callback] = [undefined, options];
    convert(new Class(options), data, options?.info, validateFunction(callback, 'callback'));
  };
}

for (const [format, encoder, decoder] of [
  ['zlib', 'Deflate', 'Inflate'],
  ['gzip', 'Gzip', 'Gunzip'],
  ['raw', 'DeflateRaw', 'InflateRaw'],
  ['brotli', 'BrotliCompress', 'BrotliDecompress'],
  ['zstd', 'ZstdCompress', 'ZstdDecompress'],
]) {
  define(encoder, format, false);
  define(decoder, format, true);
}
define('Unzip', 'unzip', true);

Object.defineProperties(exports, {
  constants: { value: constants, enumerable: true },
  codes: { value: codes, enumerable: true },
});

// Older packages read zlib's constants from the module itself.
for (const name in constants) {
  if (!name.startsWith('BROTLI')) Object.defineProperty(exports, name, { value: constants[name] });
}

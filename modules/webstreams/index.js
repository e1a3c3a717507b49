const { defineLazy } = require('internal/runtime');

function exportLazily(file, ...names) {
  for (const name of names) defineLazy(exports, name, () => require(file)[name]);
}
exportLazily('./readable.js', 'ReadableStream');
exportLazily('./readers.js', 'ReadableStreamDefaultReader', 'ReadableStreamBYOBReader');
exportLazily('./chunk_source.js', 'ReadableStreamDefaultController');
exportLazily('./byte_controller.js', 'ReadableByteStreamController', 'ReadableStreamBYOBRequest');
exportLazily('./writable.js', 'WritableStream', 'WritableStreamDefaultWriter', 'WritableStreamDefaultController');
exportLazily('./transform.js', 'TransformStream', 'TransformStreamDefaultController');
exportLazily('./strategies.js', 'ByteLengthQueuingStrategy', 'CountQueuingStrategy');
exportLazily('./text.js', 'TextEncoderStream', 'TextDecoderStream');
exportLazily('./compression.js', 'CompressionStream', 'DecompressionStream');

// require('stream/web').
const { exportLazily } = require('internal/runtime');

exportLazily(exports, require, {
  './readable.js': ['ReadableStream'],
  './readers.js': ['ReadableStreamDefaultReader', 'ReadableStreamBYOBReader'],
  './chunk_source.js': ['ReadableStreamDefaultController'],
  './byte_controller.js': ['ReadableByteStreamController', 'ReadableStreamBYOBRequest'],
  './writable.js': ['WritableStream', 'WritableStreamDefaultWriter', 'WritableStreamDefaultController'],
  './transform.js': ['TransformStream', 'TransformStreamDefaultController'],
  './strategies.js': ['ByteLengthQueuingStrategy', 'CountQueuingStrategy'],
  './text.js': ['TextEncoderStream', 'TextDecoderStream'],
  './compression.js': ['CompressionStream', 'DecompressionStream'],
});

// require('stream').
const { defineLazy, exportLazily } = require('internal/runtime');
const { Stream, getDefaultHighWaterMark, setDefaultHighWaterMark } = require('./base.js');

module.exports = Object.assign(Stream, {
  Stream,
  getDefaultHighWaterMark,
  setDefaultHighWaterMark,
  _isArrayBufferView: ArrayBuffer.isView,
  _isUint8Array: (value) => value instanceof Uint8Array,
  _uint8ArrayToBuffer: (view) => require('buffer').Buffer.from(view.buffer, view.byteOffset, view.byteLength),
});

exportLazily(Stream, require, {
  './readable.js': ['Readable'],
  './writable.js': ['Writable'],
  './duplex.js': ['Duplex', 'duplexPair'],
  './transform.js': ['Transform', 'PassThrough'],
  './finished.js': ['addAbortSignal', 'finished'],
  './pipeline.js': ['pipeline'],
  './compose.js': ['compose'],
  './teardown.js': ['destroy'],
  './status.js': ['isDestroyed', 'isDisturbed', 'isErrored', 'isReadable', 'isWritable'],
});
defineLazy(Stream, 'promises', () => require('./promises.js'));

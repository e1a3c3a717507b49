const { defineLazy } = require('internal/runtime');
const { Stream, getDefaultHighWaterMark, setDefaultHighWaterMark } = require('./base.js');

module.exports = Object.assign(Stream, {
  Stream,
  getDefaultHighWaterMark,
  setDefaultHighWaterMark,
  _isArrayBufferView: ArrayBuffer.isView,
  _isUint8Array: (value) => value instanceof Uint8Array,
  _uint8ArrayToBuffer: (view) => require('buffer').Buffer.from(view.buffer, view.byteOffset, view.byteLength),
});

function exportLazily(file, ...names) {
  for (const name of names) defineLazy(Stream, name, () => require(file)[name]);
}
exportLazily('./readable.js', 'Readable');
exportLazily('./writable.js', 'Writable');
exportLazily('./duplex.js', 'Duplex', 'duplexPair');
exportLazily('./transform.js', 'Transform', 'PassThrough');
exportLazily('./finished.js', 'finished');
exportLazily('./pipeline.js', 'pipeline');
exportLazily('./compose.js', 'compose');
exportLazily('./teardown.js', 'addAbortSignal', 'destroy');
exportLazily('./status.js', 'isDestroyed', 'isDisturbed', 'isErrored', 'isReadable', 'isWritable');
defineLazy(Stream, 'promises', () => require('./promises.js'));

// Arguments and results that may be text in some encoding.
const { Buffer } = require('buffer');
const { invalidArgType } = require('internal/errors');

const DATA_TYPES = ['string', 'ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'];

const isData = (value) =>
  typeof value === 'string' || ArrayBuffer.isView(value) || require('util').types.isAnyArrayBuffer(value);

/** The result may share its memory with data. */
function bytesFrom(data, encoding, name) {
  if (!isData(data)) throw invalidArgType(name, DATA_TYPES, data);
  if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return typeof data === 'string' && encoding !== 'buffer' ? Buffer.from(data, encoding) : Buffer.from(data);
}

const encode = (bytes, encoding) => (encoding && encoding !== 'buffer' ? bytes.toString(encoding) : bytes);

module.exports = { DATA_TYPES, bytesFrom, encode, isData };

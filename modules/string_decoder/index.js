// require('string_decoder').
const { invalidArgType, invalidThis, unknownEncoding } = require('internal/errors');

const kDecoder = Symbol('kNativeDecoder');

function StringDecoder(encoding) {
  const decoder = binding.createDecoder(encoding);
  if (!decoder) throw unknownEncoding(encoding);
  this.encoding = decoder.encoding;
  this[kDecoder] = decoder;
}

StringDecoder.prototype.write = function write(chunk) {
  if (typeof chunk === 'string') return chunk;
  if (!ArrayBuffer.isView(chunk)) throw invalidArgType('buf', ['Buffer', 'TypedArray', 'DataView'], chunk);
  if (!this?.[kDecoder]) throw invalidThis('StringDecoder');
  return this[kDecoder].write(chunk);
};

StringDecoder.prototype.end = function end(chunk) {
  return (chunk === undefined ? '' : this.write(chunk)) + this[kDecoder].end();
};

StringDecoder.prototype.text = function text(chunk, offset) {
  this[kDecoder].end();
  return this.write(chunk.slice(offset));
};

// The size of the character whose first bytes are held.
function sizeOfCharacter({ encoding, held }) {
  if (held.length === 0) return 0;
  if (encoding === 'utf8') return Math.clz32(~held[0] << 24);
  if (encoding === 'utf16le') return held.length === 1 ? 2 : 4;
  return 3;
}

for (const [name, read] of Object.entries({
  lastChar: ({ held }) => require('buffer').Buffer.concat([held], 4),
  lastNeed: (decoder) => sizeOfCharacter(decoder) - decoder.held.length,
  lastTotal: sizeOfCharacter,
})) {
  Object.defineProperty(StringDecoder.prototype, name, {
    configurable: true,
    enumerable: true,
    get() {
      return read(this[kDecoder]);
    },
  });
}

module.exports = { StringDecoder };

// require('buffer').
const { deprecate, exportLazily } = require('internal/runtime');
const { maxLength, maxStringLength, transcode, isUtf8, isAscii, btoa, atob } = binding;

// Typed array methods make their results with this class, which does not warn.
class FastBuffer extends Uint8Array {}

function Buffer(value, encodingOrOffset, length) {
  binding.warnOfConstructor();
  if (typeof value !== 'number') return Buffer.from(value, encodingOrOffset, length);
  if (typeof encodingOrOffset === 'string') {
    require('internal/validators').validateString(value, 'string');
  }
  return Buffer.alloc(value);
}

const prototype = FastBuffer.prototype;
prototype.constructor = Buffer;
Buffer.prototype = prototype;
Buffer.poolSize = 8192;
binding.install(Buffer);
Object.setPrototypeOf(Buffer, Uint8Array);
Object.defineProperty(Buffer, Symbol.species, { value: FastBuffer, configurable: true });

for (const [alias, name] of [
  ['parent', 'buffer'],
  ['offset', 'byteOffset'],
]) {
  Object.defineProperty(prototype, alias, {
    enumerable: true,
    get() {
      return this instanceof Buffer ? this[name] : undefined;
    },
  });
}

let inspectMaxBytes = 50;
prototype.inspect = prototype[Symbol.for('nodejs.util.inspect.custom')] = function inspect(depth, options) {
  const hex = prototype.toString.call(this, 'hex', 0, inspectMaxBytes);
  return require('./inspect.js').inspectBuffer(this, hex, inspectMaxBytes, options);
};

function SlowBuffer(size) {
  deprecate('SlowBuffer() is deprecated. Please use Buffer.allocUnsafeSlow()', 'DEP0030');
  return Buffer.allocUnsafeSlow(size);
}
Object.setPrototypeOf(SlowBuffer.prototype, Uint8Array.prototype);
Object.setPrototypeOf(SlowBuffer, Uint8Array);

module.exports = {
  Buffer,
  SlowBuffer,
  transcode,
  isUtf8,
  isAscii,
  kMaxLength: maxLength,
  kStringMaxLength: maxStringLength,
  btoa,
  atob,
  constants: Object.freeze({ MAX_LENGTH: maxLength, MAX_STRING_LENGTH: maxStringLength }),
  get INSPECT_MAX_BYTES() {
    return inspectMaxBytes;
  },
  set INSPECT_MAX_BYTES(count) {
    inspectMaxBytes = require('internal/validators').validateNumber(count, 'INSPECT_MAX_BYTES', 0);
  },
};
exportLazily(module.exports, require, { './blob.js': ['Blob', 'resolveObjectURL', 'File'] });

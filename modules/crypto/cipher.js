// Cipheriv and Decipheriv.
const { invalidArgType, invalidArgValue, plainError } = require('internal/errors');
const { validateInt32, validateObject } = require('internal/validators');
const { defineStreamClass, kStreamOptions } = require('./dormant_stream.js');

const kHandle = Symbol('handle');
const kDecoder = Symbol('decoder');

// One decoder spans the message, since a character or base64 group may straddle two pieces.
function decoderFor(cipher, encoding) {
  if (!encoding || encoding === 'buffer') return undefined;
  const decoder = new (require('string_decoder').StringDecoder)(encoding);
  cipher[kDecoder] ??= decoder;
  if (cipher[kDecoder].encoding === decoder.encoding) return cipher[kDecoder];
  const message = `Cannot change encoding from '${cipher[kDecoder].encoding}' to '${encoding}'`;
  throw plainError(Error, 'ERR_INTERNAL_ASSERTION', message);
}

function passOn(produce, callback) {
  let output;
  try {
    output = produce();
  } catch (error) {
    return callback(error);
  }
  return callback(null, output);
}

const shared = {
  update(data, inputEncoding, outputEncoding) {
    const output = this[kHandle].update(data, inputEncoding);
    return decoderFor(this, outputEncoding)?.write(output) ?? output;
  },
  final(outputEncoding) {
    const output = this[kHandle].final();
    return decoderFor(this, outputEncoding)?.end(output) ?? output;
  },
  setAutoPadding(enabled) {
    this[kHandle].setAutoPadding(enabled);
    return this;
  },
  setAAD(data, options) {
    const length = options?.plaintextLength;
    if (length != null && length >>> 0 !== length) throw invalidArgValue('options.plaintextLength', length);
    this[kHandle].setAAD(data, options?.encoding, length);
    return this;
  },
  _transform(chunk, encoding, callback) {
    passOn(() => this[kHandle].update(chunk, encoding), callback);
  },
  _flush(callback) {
    passOn(() => this[kHandle].final(), callback);
  },
};

function initialize(cipher, handle, options) {
  cipher[kStreamOptions] = options;
  cipher[kHandle] = handle;
  cipher[kDecoder] = undefined;
}

function Cipheriv(name, key, iv, options) {
  if (!(this instanceof Cipheriv)) return new Cipheriv(name, key, iv, options);
  initialize(this, binding.startCipher(name, key, iv, options, false), options);
}

defineStreamClass(Cipheriv, shared, {
  getAuthTag() {
    return this[kHandle].getAuthTag();
  },
});

function Decipheriv(name, key, iv, options) {
  if (!(this instanceof Decipheriv)) return new Decipheriv(name, key, iv, options);
  initialize(this, binding.startCipher(name, key, iv, options, true), options);
}

defineStreamClass(Decipheriv, shared, {
  setAuthTag(tag, encoding) {
    this[kHandle].setAuthTag(tag, encoding);
    return this;
  },
});

function getCipherInfo(wanted, options = {}) {
  if (typeof wanted === 'number') validateInt32(wanted, 'nameOrNid');
  else if (typeof wanted !== 'string') throw invalidArgType('nameOrNid', ['string', 'number'], wanted);
  validateObject(options, 'options');
  for (const name of ['keyLength', 'ivLength']) {
    if (options[name] !== undefined) validateInt32(options[name], `options.${name}`);
  }
  const [mode, name, nid, blockSize, usualIvLength, keyLength] = binding.cipherInfo(wanted, options.ivLength) ?? [];
  if (!mode || (options.keyLength ?? keyLength) !== keyLength) return undefined;
  const { ivLength = usualIvLength } = options;
  return { mode, name, nid, ...(mode !== 'stream' && { blockSize }), ...(ivLength > 0 && { ivLength }), keyLength };
}

module.exports = {
  Cipheriv,
  Decipheriv,
  createCipheriv: (name, key, iv, options) => new Cipheriv(name, key, iv, options),
  createDecipheriv: (name, key, iv, options) => new Decipheriv(name, key, iv, options),
  getCiphers: binding.getCiphers,
  getCipherInfo,
};

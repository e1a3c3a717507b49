// Key agreement on elliptic curves.
const { invalidArgValue, nodeError, plainError } = require('internal/errors');
const { validateObject, validateString } = require('internal/validators');
const { bytesFrom, encode } = require('./bytes.js');
const { checkKind } = require('./key_input.js');
const { handleOf } = require('./key_object.js');

const kCurve = Symbol('curve');
const kHandle = Symbol('handle');

function pointOf(handle, format = 'uncompressed') {
  const { point } = handle;
  const odd = point.at(-1) & 1;
  if (format === 'uncompressed') return point;
  if (format === 'hybrid') return point.fill(6 + odd, 0, 1);
  if (format === 'compressed') return point.fill(2 + odd, 0, 1).subarray(0, (point.length + 1) / 2);
  throw nodeError(TypeError, 'ERR_CRYPTO_ECDH_INVALID_FORMAT', `Invalid ECDH format: ${format}`);
}

function keyOf(ecdh, part) {
  if (ecdh[kHandle]) return ecdh[kHandle];
  throw plainError(Error, 'ERR_CRYPTO_OPERATION_FAILED', `Failed to get ECDH ${part} key`);
}

function ECDH(curve) {
  if (!(this instanceof ECDH)) return new ECDH(curve);
  if (!binding.getCurves().includes(validateString(curve, 'curve'))) {
    throw plainError(TypeError, 'ERR_CRYPTO_INVALID_CURVE', 'Invalid EC curve name');
  }
  this[kCurve] = curve;
}

Object.assign(ECDH.prototype, {
  generateKeys(encoding, format) {
    this[kHandle] = binding.generateKeyPairSync('ec', { namedCurve: this[kCurve] });
    return this.getPublicKey(encoding, format);
  },
  getPublicKey(encoding, format) {
    return encode(pointOf(keyOf(this, 'public'), format), encoding);
  },
  getPrivateKey(encoding) {
    return encode(keyOf(this, 'private').scalar, encoding);
  },
  setPrivateKey(key, encoding) {
    const handle = binding.parseScalar(this[kCurve], bytesFrom(key, encoding, 'key'));
    if (!handle) {
      throw plainError(RangeError, 'ERR_CRYPTO_INVALID_KEYTYPE', 'Private key is not valid for specified curve.');
    }
    this[kHandle] = handle;
    return this;
  },
  computeSecret(key, inputEncoding, outputEncoding) {
    const peer = binding.parsePoint(this[kCurve], bytesFrom(key, inputEncoding, 'key'));
    if (!peer)
      throw nodeError(Error, 'ERR_CRYPTO_ECDH_INVALID_PUBLIC_KEY', 'Public key is not valid for specified curve');
    return encode(binding.diffieHellmanSync(keyOf(this, 'private'), peer), outputEncoding);
  },
});

ECDH.convertKey = function convertKey(key, curve, inputEncoding, outputEncoding, format) {
  const handle = binding.parsePoint(validateString(curve, 'curve'), bytesFrom(key, inputEncoding, 'key'));
  if (!handle) throw plainError(Error, 'ERR_CRYPTO_OPERATION_FAILED', 'Failed to convert Buffer to EC_POINT');
  return encode(pointOf(handle, format), outputEncoding);
};

function diffieHellman(options, callback) {
  validateObject(options, 'options');
  const read = (name, ...kinds) => {
    const handle = handleOf(options[name]);
    if (!handle) throw invalidArgValue(`options.${name}`, options[name]);
    return checkKind(handle, ...kinds);
  };
  const run = callback === undefined ? binding.diffieHellmanSync : binding.diffieHellman;
  return run(read('privateKey', 'private'), read('publicKey', 'private', 'public'), callback);
}

module.exports = { ECDH, createECDH: (curve) => new ECDH(curve), diffieHellman };

// Key agreement on elliptic curves.
const { Buffer } = require('buffer');
const { invalidArgValue, nodeError, plainError } = require('internal/errors');
const { validateObject, validateString } = require('internal/validators');
const { checkKind } = require('./key_input.js');
const { handleOf } = require('./key_object.js');

const kCurve = Symbol('curve');
const kHandle = Symbol('handle');

const encode = (bytes, encoding) => (encoding && encoding !== 'buffer' ? bytes.toString(encoding) : bytes);
const decode = (data, encoding) => (typeof data === 'string' ? Buffer.from(data, encoding) : data);

function pointOf(handle, format = 'uncompressed') {
  const { jwk } = handle;
  const [x, y] = [decode(jwk.x, 'base64url'), decode(jwk.y, 'base64url')];
  const odd = y.at(-1) & 1;
  if (format === 'compressed') return Buffer.concat([Buffer.of(2 + odd), x]);
  if (format === 'hybrid') return Buffer.concat([Buffer.of(6 + odd), x, y]);
  if (format === 'uncompressed') return Buffer.concat([Buffer.of(4), x, y]);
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
    this[kHandle] = binding.generateKeyPairSync('ec', 0, this[kCurve]);
    return this.getPublicKey(encoding, format);
  },
  getPublicKey(encoding, format) {
    return encode(pointOf(keyOf(this, 'public'), format), encoding);
  },
  getPrivateKey(encoding) {
    return encode(decode(keyOf(this, 'private').jwk.d, 'base64url'), encoding);
  },
  setPrivateKey(key, encoding) {
    const d = Buffer.from(key, encoding).toString('base64url');
    try {
      this[kHandle] = binding.parseJWK({ kty: 'EC', crv: this[kCurve], x: '', y: '', d }, true);
    } catch {
      throw plainError(RangeError, 'ERR_CRYPTO_INVALID_KEYTYPE', 'Private key is not valid for specified curve.');
    }
    return this;
  },
  computeSecret(peerKey, inputEncoding, outputEncoding) {
    const peer = binding.parsePoint(this[kCurve], decode(peerKey, inputEncoding));
    return encode(binding.diffieHellmanSync(keyOf(this, 'private'), peer), outputEncoding);
  },
});

ECDH.convertKey = (key, curve, inputEncoding, outputEncoding, format) =>
  encode(pointOf(binding.parsePoint(curve, decode(key, inputEncoding)), format), outputEncoding);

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

module.exports = { ECDH, createECDH: (curve) => new ECDH(curve), diffieHellman, pointOf };

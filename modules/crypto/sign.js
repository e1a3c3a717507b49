// Sign and Verify.
const { Buffer } = require('buffer');
const { invalidArgType, nodeError, plainError } = require('internal/errors');
const { inherit } = require('internal/runtime');
const { privateHandle, publicHandle } = require('./key_input.js');
const { Writable } = require('stream');

const kAlgorithm = Symbol('algorithm');
const kHash = Symbol('hash');

function signingHandle(key) {
  if (!key) throw nodeError(Error, 'ERR_CRYPTO_SIGN_KEY_REQUIRED', 'No key provided to sign');
  return privateHandle(key);
}

function initialize(signer, algorithm, options) {
  binding.checkDigest(algorithm);
  signer[kAlgorithm] = algorithm;
  signer[kHash] = binding.startHash(algorithm);
  Writable.call(signer, options);
}

function openHash(signer) {
  if (!signer[kHash]) throw plainError(Error, 'ERR_CRYPTO_INVALID_STATE', 'Not initialised');
  return signer[kHash];
}

function finish(signer) {
  const digest = openHash(signer).digest();
  signer[kHash] = undefined;
  return digest;
}

function Sign(algorithm, options) {
  if (!(this instanceof Sign)) return new Sign(algorithm, options);
  initialize(this, algorithm, options);
}

function Verify(algorithm, options) {
  if (!(this instanceof Verify)) return new Verify(algorithm, options);
  initialize(this, algorithm, options);
}

for (const Class of [Sign, Verify]) {
  inherit(Class, Writable);
  Class.prototype.update = function update(data, encoding) {
    openHash(this).update(data, encoding);
    return this;
  };
  Class.prototype._write = function _write(chunk, encoding, callback) {
    this.update(chunk, encoding);
    callback();
  };
}

Sign.prototype.sign = function (key, encoding) {
  const signature = binding.signSync(signingHandle(key), this[kAlgorithm], key, true, finish(this));
  return encoding && encoding !== 'buffer' ? signature.toString(encoding) : signature;
};

Verify.prototype.verify = function (key, signature, encoding) {
  const bytes = typeof signature === 'string' && encoding !== 'buffer' ? Buffer.from(signature, encoding) : signature;
  return binding.verifySync(publicHandle(key), this[kAlgorithm], key, true, finish(this), bytes);
};

function sign(algorithm, data, key, callback) {
  const run = callback === undefined ? binding.signSync : binding.sign;
  return run(signingHandle(key), algorithm, key, false, data, callback);
}

function verify(algorithm, data, key, signature, callback) {
  if (typeof signature === 'string') throw invalidArgType('signature', ['Buffer', 'TypedArray', 'DataView'], signature);
  const run = callback === undefined ? binding.verifySync : binding.verify;
  return run(publicHandle(key), algorithm, key, false, data, signature, callback);
}

module.exports = {
  Sign,
  Verify,
  createSign: (algorithm, options) => new Sign(algorithm, options),
  createVerify: (algorithm, options) => new Verify(algorithm, options),
  sign,
  verify,
};

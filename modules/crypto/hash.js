// Hash and Hmac.
const { nodeError } = require('internal/errors');
const { deprecate } = require('internal/runtime');
const { defineStreamClass, kStreamOptions } = require('./dormant_stream.js');

const kHandle = Symbol('handle');
const kFinished = Symbol('finished');

function create(prototype, handle, options) {
  return initialize(Object.create(prototype), handle, options);
}

function initialize(hash, handle, options) {
  hash[kStreamOptions] = options;
  hash[kHandle] = handle;
  hash[kFinished] = false;
  return hash;
}

function openHandle(hash) {
  if (hash[kFinished]) throw nodeError(Error, 'ERR_CRYPTO_HASH_FINALIZED', 'Digest already called');
  return hash[kHandle];
}

const shared = {
  update(data, encoding) {
    openHandle(this).update(data, encoding);
    return this;
  },
  digest(encoding) {
    const digest = openHandle(this).digest(encoding);
    this[kFinished] = true;
    return digest;
  },
  _transform(chunk, encoding, callback) {
    this[kHandle].update(chunk, encoding);
    callback();
  },
  _flush(callback) {
    this.push(this[kHandle].digest());
    callback();
  },
};

function Hash(algorithm, options) {
  deprecate('crypto.Hash constructor is deprecated.', 'DEP0179');
  return initialize(
    this instanceof Hash ? this : Object.create(Hash.prototype),
    binding.startHash(algorithm, options),
    options,
  );
}

defineStreamClass(Hash, shared, {
  copy(options) {
    return create(Hash.prototype, openHandle(this).copy(options), options);
  },
});

function Hmac(algorithm, key, options) {
  deprecate('crypto.Hmac constructor is deprecated.', 'DEP0181');
  const handle = binding.startHmac(algorithm, key, options?.encoding);
  return initialize(this instanceof Hmac ? this : Object.create(Hmac.prototype), handle, options);
}

defineStreamClass(Hmac, shared, {
  // Unlike a Hash, a finished Hmac answers with nothing instead of throwing.
  digest(encoding) {
    if (!this[kFinished]) return shared.digest.call(this, encoding);
    return encoding && encoding !== 'buffer' ? '' : require('buffer').Buffer.alloc(0);
  },
});

function createHash(algorithm, options) {
  return create(Hash.prototype, binding.startHash(algorithm, options), options);
}

function createHmac(algorithm, key, options) {
  return create(Hmac.prototype, binding.startHmac(algorithm, key, options?.encoding), options);
}

module.exports = { Hash, Hmac, createHash, createHmac };

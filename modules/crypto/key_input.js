// Turns the many ways of passing a key into a handle.

const { invalidArgType, invalidArgValue, nodeError } = require('internal/errors');
const { validateObject, validateOneOf } = require('internal/validators');
const { DATA_TYPES, isData } = require('./bytes.js');
const { handleOf, wrap } = require('./key_object.js');

function checkKind(handle, ...allowed) {
  if (allowed.includes(handle.kind)) return handle;
  const message = `Invalid key object type ${handle.kind}, expected ${allowed.join(' or ')}.`;
  throw nodeError(TypeError, 'ERR_CRYPTO_INVALID_KEY_OBJECT_TYPE', message);
}

const existingHandle = (input) => handleOf(input) ?? handleOf(input?.key);

function parse(input, needPrivate, otherTypes = []) {
  if (isData(input)) return binding.parseKey(input, undefined, needPrivate);
  if (input === null || typeof input !== 'object') throw invalidArgType('key', [...DATA_TYPES, ...otherTypes], input);
  const { key, format = 'pem', type } = input;
  if (format === 'jwk') {
    validateOneOf(validateObject(key, 'key.key').kty, 'key.kty', ['RSA', 'EC', 'OKP']);
    return binding.parseJWK(key, needPrivate);
  }
  if (!isData(key)) throw invalidArgType('key.key', [...DATA_TYPES, ...otherTypes], key);
  if (format !== 'pem' && format !== 'der') throw invalidArgValue('options.format', format);
  const types = ['pkcs1', 'pkcs8', 'sec1', ...(needPrivate ? [] : ['spki'])];
  if ((format === 'der' || type !== undefined) && !types.includes(type)) throw invalidArgValue('options.type', type);
  return binding.parseKey(key, input, needPrivate);
}

function privateHandle(input) {
  return checkKind(existingHandle(input) ?? parse(input, true, ['KeyObject', 'CryptoKey']), 'private');
}

// A private key serves as well, since it contains the public one.
function publicHandle(input) {
  return checkKind(existingHandle(input) ?? parse(input, false, ['KeyObject', 'CryptoKey']), 'private', 'public');
}

function createPublicKey(input) {
  const existing = existingHandle(input);
  return wrap((existing ? checkKind(existing, 'private') : publicHandle(input)).publicHalf);
}

module.exports = {
  checkKind,
  createPrivateKey: (input) => wrap(parse(input, true)),
  createPublicKey,
  createSecretKey: (key, encoding) => wrap(binding.secretKey(key, encoding)),
  privateHandle,
  publicHandle,
};

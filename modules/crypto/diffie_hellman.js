// DiffieHellman and DiffieHellmanGroup: key agreement modulo a prime.
const { Buffer } = require('buffer');
const { invalidArgType, plainError } = require('internal/errors');
const { validateInt32, validateString } = require('internal/validators');
const { DATA_TYPES, bytesFrom, encode, isData } = require('./bytes.js');

const USUAL_GENERATOR = 2;

/** { prime, generator, public, private }, as Buffers without leading zeros. */
const kNumbers = Symbol('numbers');

function trimmed(bytes) {
  const start = bytes.findIndex((byte) => byte !== 0);
  return Buffer.from(start < 0 ? [] : bytes.subarray(start));
}

function generatorFrom(given, encoding) {
  let bytes = Buffer.alloc(4);
  if (typeof given === 'number') bytes.writeInt32BE(Math.max(validateInt32(given, 'generator'), 0));
  else if (isData(given)) bytes = bytesFrom(given, encoding);
  else throw invalidArgType('generator', ['number', ...DATA_TYPES], given);
  const generator = trimmed(bytes);
  if (generator.length > 1 || generator[0] > 1) return generator;
  throw plainError(Error, 'ERR_OSSL_DH_BAD_GENERATOR', 'error:02800072:Diffie-Hellman routines::bad generator');
}

function initialize(target, prime, generator, findFaults) {
  target[kNumbers] = { prime, generator, public: undefined, private: undefined };
  let faults;
  // Testing a large prime takes long, and few scripts ask.
  Object.defineProperty(target, 'verifyError', { enumerable: true, get: () => (faults ??= findFaults()) });
}

/** Takes (prime, [encoding], [generator], [encoding]) or (bits, [generator]). */
function DiffieHellman(sizeOrKey, keyEncoding, given, generatorEncoding) {
  if (!(this instanceof DiffieHellman)) return new DiffieHellman(sizeOrKey, keyEncoding, given, generatorEncoding);
  if (typeof sizeOrKey === 'number') validateInt32(sizeOrKey, 'sizeOrKey');
  else if (!isData(sizeOrKey)) throw invalidArgType('sizeOrKey', ['number', ...DATA_TYPES], sizeOrKey);
  if (keyEncoding && keyEncoding !== 'buffer' && !Buffer.isEncoding(keyEncoding)) {
    [keyEncoding, given, generatorEncoding] = [undefined, keyEncoding, given];
  }
  const generator = generatorFrom(given || USUAL_GENERATOR, generatorEncoding);
  const prime =
    typeof sizeOrKey === 'number'
      ? binding.groupPrime(sizeOrKey, generator.length === 1 ? generator[0] : 0)
      : trimmed(bytesFrom(sizeOrKey, keyEncoding));
  initialize(this, prime, generator, () => binding.groupFaults(prime, generator));
}

function DiffieHellmanGroup(name) {
  if (!(this instanceof DiffieHellmanGroup)) return new DiffieHellmanGroup(name);
  initialize(this, binding.namedPrime(validateString(name, 'name')), Buffer.of(USUAL_GENERATOR), () => 0);
}

function numberOf(target, name, encoding) {
  const number = target[kNumbers][name];
  if (number) return encode(Buffer.from(number), encoding);
  throw plainError(Error, 'ERR_CRYPTO_INVALID_STATE', `No ${name} key - did you forget to generate one?`);
}

const shared = {
  generateKeys(encoding) {
    const numbers = this[kNumbers];
    const { prime, generator } = numbers;
    numbers.private ??= binding.drawPrivate(prime, generator);
    numbers.public = trimmed(binding.raise(prime, generator, generator, numbers.private));
    return this.getPublicKey(encoding);
  },
  computeSecret(key, inputEncoding, outputEncoding) {
    const { prime, generator } = this[kNumbers];
    const peer = bytesFrom(key, inputEncoding, 'key');
    return encode(binding.raise(prime, generator, peer, numberOf(this, 'private')), outputEncoding);
  },
  getPrime(encoding) {
    return numberOf(this, 'prime', encoding);
  },
  getGenerator(encoding) {
    return numberOf(this, 'generator', encoding);
  },
  getPublicKey(encoding) {
    return numberOf(this, 'public', encoding);
  },
  getPrivateKey(encoding) {
    return numberOf(this, 'private', encoding);
  },
};

Object.assign(DiffieHellmanGroup.prototype, shared);
Object.assign(DiffieHellman.prototype, shared, {
  setPublicKey(key, encoding) {
    this[kNumbers].public = trimmed(bytesFrom(key, encoding, 'key'));
    return this;
  },
  setPrivateKey(key, encoding) {
    this[kNumbers].private = trimmed(bytesFrom(key, encoding, 'key'));
    return this;
  },
});

const getDiffieHellman = (name) => new DiffieHellmanGroup(name);

module.exports = {
  DiffieHellman,
  DiffieHellmanGroup,
  createDiffieHellman: (...args) => new DiffieHellman(...args),
  createDiffieHellmanGroup: getDiffieHellman,
  getDiffieHellman,
};

// require('crypto').
const { notSupported } = require('internal/errors');
const { defineLazy, exportLazily } = require('internal/runtime');

for (const name of [
  ...['getCurves', 'getHashes', 'hash', 'timingSafeEqual'],
  ...['hkdf', 'hkdfSync', 'pbkdf2', 'pbkdf2Sync', 'scrypt', 'scryptSync', 'argon2', 'argon2Sync'],
  ...['randomBytes', 'randomFill', 'randomFillSync', 'randomInt', 'randomUUID', 'randomUUIDv7'],
  ...['checkPrime', 'checkPrimeSync', 'generatePrime', 'generatePrimeSync'],
]) {
  exports[name] = binding[name];
}

exportLazily(exports, require, {
  './hash.js': ['Hash', 'Hmac', 'createHash', 'createHmac'],
  './cipher.js': ['Cipheriv', 'Decipheriv', 'createCipheriv', 'createDecipheriv', 'getCiphers', 'getCipherInfo'],
  './key_object.js': ['KeyObject'],
  './key_input.js': ['createSecretKey', 'createPublicKey', 'createPrivateKey'],
  './generate.js': ['generateKey', 'generateKeySync', 'generateKeyPair', 'generateKeyPairSync'],
  './sign.js': ['Sign', 'Verify', 'createSign', 'createVerify', 'sign', 'verify'],
  './rsa.js': ['publicEncrypt', 'privateDecrypt', 'privateEncrypt', 'publicDecrypt'],
  './ecdh.js': ['ECDH', 'createECDH', 'diffieHellman'],
  './diffie_hellman.js': [
    'DiffieHellman',
    'DiffieHellmanGroup',
    'createDiffieHellman',
    'createDiffieHellmanGroup',
    'getDiffieHellman',
  ],
  './x509.js': ['X509Certificate'],
  './spkac.js': ['Certificate'],
  './constants.js': ['constants'],
});

defineLazy(exports, 'webcrypto', () => require('./web.js').crypto);
defineLazy(exports, 'subtle', () => require('./web.js').crypto.subtle);
exports.getRandomValues = (array) => require('./web.js').crypto.getRandomValues(array);
exports.getFips = () => 0;
for (const alias of ['pseudoRandomBytes', 'prng', 'rng']) defineLazy(exports, alias, () => binding.randomBytes, false);

// These exist so that a module which imports them by name still loads.
for (const name of ['setEngine', 'setFips', 'secureHeapUsed', 'encapsulate', 'decapsulate']) {
  exports[name] = function unsupported() {
    throw notSupported(`crypto.${name}`);
  };
}
Object.defineProperty(exports, 'fips', { configurable: true, get: exports.getFips, set: exports.setFips });

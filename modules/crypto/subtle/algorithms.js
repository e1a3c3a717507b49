// What each Web Crypto algorithm is for, and how scripts name them.

const { Buffer } = require('buffer');
const { invalidArgType, plainError } = require('internal/errors');
const { domException } = require('../web.js');

const ciphering = ['encrypt', 'decrypt', 'wrapKey', 'unwrapKey'];
const deriving = ['deriveKey', 'deriveBits'];
const signatures = { private: ['sign'], public: ['verify'] };
const agreement = { private: deriving, public: [] };

// family is the kind of key material; usages are by the key's type.
const algorithms = {
  HMAC: { family: 'hmac', usages: { secret: ['sign', 'verify'] } },
  'AES-GCM': { family: 'aes', usages: { secret: ciphering } },
  'AES-CBC': { family: 'aes', usages: { secret: ciphering } },
  'AES-CTR': { family: 'aes', usages: { secret: ciphering } },
  'AES-KW': { family: 'aes', usages: { secret: ['wrapKey', 'unwrapKey'] } },
  'ChaCha20-Poly1305': { family: 'chacha', usages: { secret: ciphering } },
  PBKDF2: { family: 'password', usages: { secret: deriving } },
  HKDF: { family: 'password', usages: { secret: deriving } },
  'RSASSA-PKCS1-v1_5': { family: 'rsa', usages: signatures },
  'RSA-PSS': { family: 'rsa', usages: signatures },
  'RSA-OAEP': { family: 'rsa', usages: { private: ['decrypt', 'unwrapKey'], public: ['encrypt', 'wrapKey'] } },
  ECDSA: { family: 'ec', usages: signatures },
  ECDH: { family: 'ec', usages: agreement },
  Ed25519: { family: 'ed25519', usages: signatures },
  Ed448: { family: 'ed448', usages: signatures },
  X448: { family: 'x448', usages: agreement },
  X25519: { family: 'x25519', usages: agreement },
};

const curves = { prime256v1: 'P-256', secp384r1: 'P-384', secp521r1: 'P-521' };

function required(parameters, member) {
  if (parameters[member] !== undefined) return parameters[member];
  throw plainError(TypeError, 'ERR_MISSING_OPTION', `Failed to normalize algorithm: '${member}' is required.`);
}

function findName(algorithm, names) {
  const wanted = `${Object(algorithm) === algorithm ? required(algorithm, 'name') : algorithm}`.toUpperCase();
  const name = names.find((candidate) => candidate.toUpperCase() === wanted);
  if (!name) throw domException('NotSupportedError', 'Unrecognized algorithm name');
  return name;
}

// Returns the parameters as an object, with the name in its standard spelling.
function normalize(algorithm, names = Object.keys(algorithms)) {
  const name = findName(algorithm, names);
  return { __proto__: Object(algorithm) === algorithm ? { ...algorithm } : null, name };
}

function hashName(algorithm) {
  return findName(algorithm, ['SHA-1', 'SHA-256', 'SHA-384', 'SHA-512', 'SHA3-256', 'SHA3-384', 'SHA3-512']);
}

const hashOf = (parameters) => hashName(required(parameters, 'hash'));

function toBuffer(source, name) {
  if (ArrayBuffer.isView(source)) return Buffer.from(source.buffer, source.byteOffset, source.byteLength);
  if (require('util').types.isArrayBuffer(source)) return Buffer.from(source);
  throw invalidArgType(name, ['ArrayBuffer', 'Buffer', 'TypedArray', 'DataView'], source);
}

const bytesOf = (parameters, member) => toBuffer(required(parameters, member), `algorithm.${member}`);

const toArrayBuffer = (data) => new Uint8Array(data).buffer;

function operationFailed() {
  return domException('OperationError', 'The operation failed for an operation-specific reason');
}

// Runs one of the binding's tasks on the pool.
function onPool(task, ...args) {
  return new Promise((resolve, reject) => {
    binding[task](...args, (error, result) => {
      if (!error) resolve(result);
      else
        reject(
          error.code === 'ERR_NOT_SUPPORTED' ? domException('NotSupportedError', error.message) : operationFailed(),
        );
    });
  });
}

module.exports = {
  algorithms,
  bytesOf,
  curves,
  hashName,
  hashOf,
  normalize,
  onPool,
  operationFailed,
  required,
  toArrayBuffer,
  toBuffer,
};

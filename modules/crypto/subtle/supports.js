// SubtleCrypto.supports(): whether an algorithm, with its parameters, serves an operation.
const { algorithms, curves, hashName, normalize, required } = require('./algorithms.js');
const { secretLength } = require('./key_formats.js');

/** The members that a family's keys need to be imported, and further ones to be generated. */
const TO_IMPORT = { hmac: ['hash'], rsa: ['hash'], ec: ['namedCurve'] };
const TO_GENERATE = { rsa: ['modulusLength', 'publicExponent'], aes: ['length'] };
/** The members that an algorithm needs to be used. */
const TO_USE = {
  'AES-GCM': ['iv'],
  'AES-CBC': ['iv'],
  'AES-CTR': ['counter', 'length'],
  'ChaCha20-Poly1305': ['iv'],
  'RSA-PSS': ['saltLength'],
  ECDSA: ['hash'],
  PBKDF2: ['hash', 'salt', 'iterations'],
  HKDF: ['hash', 'salt', 'info'],
  ECDH: ['public'],
  X25519: ['public'],
  X448: ['public'],
};

function has(parameters, members = []) {
  return members.every((member) => {
    const value = required(parameters, member);
    if (member === 'hash') return Boolean(hashName(value));
    return member !== 'namedCurve' || Object.values(curves).includes(value);
  });
}

/** May also throw for "no". */
function serves(operation, algorithm, extra) {
  if (operation === 'digest') return Boolean(hashName(algorithm));
  const parameters = normalize(algorithm);
  const { family, usages } = algorithms[parameters.name];
  const usable = Object.values(usages).flat().includes(operation) && has(parameters, TO_USE[parameters.name]);
  switch (operation) {
    case 'importKey':
      return has(parameters, TO_IMPORT[family]);
    case 'generateKey':
      secretLength(parameters);
      return family !== 'password' && has(parameters, TO_IMPORT[family]) && has(parameters, TO_GENERATE[family]);
    case 'exportKey':
      return family !== 'password';
    case 'getPublicKey':
      return !usages.secret;
    case 'deriveBits':
      return usable && (family !== 'password' || (extra !== null && extra % 8 === 0));
    case 'deriveKey':
      return serves('importKey', extra) && serves('deriveBits', algorithm, secretLength(normalize(extra)));
    case 'wrapKey':
      return usable && serves('exportKey', extra);
    case 'unwrapKey':
      return usable && serves('importKey', extra);
    default:
      return usable;
  }
}

exports.supports = function supports(operation, algorithm, extra) {
  try {
    return serves(operation, algorithm, extra);
  } catch {
    return false;
  }
};

// generateKey() and generateKeyPair().
const { invalidArgValue, notSupported } = require('internal/errors');
const validators = require('internal/validators');
const { checkExportOptions, wrap } = require('./key_object.js');

const { validateFunction, validateInteger, validateObject, validateOneOf, validateString, validateUint32 } = validators;

function secretSize(type, options) {
  validateString(type, 'type');
  const { length } = validateObject(options, 'options');
  if (type === 'hmac') return validateInteger(length, 'options.length', 8, 2 ** 31 - 1) >> 3;
  if (type === 'aes') return validateOneOf(length, 'options.length', [128, 192, 256]) >> 3;
  throw invalidArgValue('type', type, 'must be a supported key type');
}

function generateKeySync(type, options) {
  return wrap(binding.secretKey(binding.randomBytes(secretSize(type, options))));
}

function generateKey(type, options, callback) {
  validateFunction(callback, 'callback');
  binding.randomBytes(secretSize(type, options), (_, bytes) => callback(null, wrap(binding.secretKey(bytes))));
}

// Returns the arguments for binding.generateKeyPair.
function checkPairOptions(type, options) {
  validateString(type, 'type');
  if (options !== undefined || type === 'rsa' || type === 'ec') validateObject(options, 'options');
  const { modulusLength, publicExponent, namedCurve, paramEncoding } = options ?? {};
  for (const kind of ['public', 'private']) {
    const name = `${kind}KeyEncoding`;
    if (options?.[name] == null) continue;
    if (typeof options[name] !== 'object') throw invalidArgValue(`options.${name}`, options[name]);
    checkExportOptions(options[name], kind, type, `options.${name}`);
  }
  if (type === 'rsa') {
    validateUint32(modulusLength, 'options.modulusLength');
    if (validateUint32(publicExponent ?? 65537, 'options.publicExponent') !== 65537) {
      throw notSupported('Generating an RSA key whose exponent is not 65537');
    }
  } else if (type === 'ec') {
    validateString(namedCurve, 'options.namedCurve');
    if (paramEncoding === 'explicit') throw notSupported('Explicit curve parameters');
    if ((paramEncoding ?? 'named') !== 'named') throw invalidArgValue('options.paramEncoding', paramEncoding);
  } else if (/^(rsa-pss|dsa|dh|ed448|x448|ml-.*|slh-.*)$/.test(type)) {
    throw notSupported(`The key type '${type}'`);
  } else if (type !== 'ed25519' && type !== 'x25519') {
    throw invalidArgValue('type', type, 'must be a supported key type');
  }
  return [type, modulusLength, namedCurve];
}

function toPair(handle, options) {
  const encode = (key, encoding) => (encoding ? key.export(encoding) : key);
  return {
    publicKey: encode(wrap(handle.publicHalf), options?.publicKeyEncoding),
    privateKey: encode(wrap(handle), options?.privateKeyEncoding),
  };
}

function generateKeyPairSync(type, options) {
  return toPair(binding.generateKeyPairSync(...checkPairOptions(type, options)), options);
}

function generateKeyPair(type, options, callback) {
  if (typeof options === 'function') [options, callback] = [undefined, options];
  validateFunction(callback, 'callback');
  binding.generateKeyPair(...checkPairOptions(type, options), (error, handle) => {
    if (error) return callback(error);
    let pair;
    try {
      pair = toPair(handle, options);
    } catch (exportError) {
      return callback(exportError);
    }
    return callback(null, pair.publicKey, pair.privateKey);
  });
}

generateKeyPair[Symbol.for('nodejs.util.promisify.custom')] = (type, options) =>
  new Promise((resolve, reject) => {
    generateKeyPair(type, options, (error, publicKey, privateKey) =>
      error ? reject(error) : resolve({ publicKey, privateKey }),
    );
  });

module.exports = { generateKey, generateKeySync, generateKeyPair, generateKeyPairSync };

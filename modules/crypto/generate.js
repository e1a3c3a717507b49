// generateKey() and generateKeyPair().
const { invalidArgValue } = require('internal/errors');
const {
  validateFunction,
  validateInteger,
  validateObject,
  validateOneOf,
  validateString,
} = require('internal/validators');
const { checkExportOptions, wrap } = require('./key_object.js');
const { checkers } = require('./pair_options.js');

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

const TYPES_WITHOUT_OPTIONS = ['ed25519', 'ed448', 'x25519', 'x448'];

// Returns the arguments for binding.generateKeyPair.
function checkPairOptions(type, options) {
  const check = checkers[validateString(type, 'type')];
  if (options !== undefined || check) validateObject(options, 'options');
  for (const kind of ['public', 'private']) {
    const name = `${kind}KeyEncoding`;
    if (options?.[name] == null) continue;
    if (typeof options[name] !== 'object') throw invalidArgValue(`options.${name}`, options[name]);
    checkExportOptions(options[name], kind, type, `options.${name}`);
  }
  if (check || TYPES_WITHOUT_OPTIONS.includes(type)) return [type, check?.(options)];
  throw invalidArgValue('type', type, 'must be a supported key type');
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

// Checks what generateKeyPair() is asked for, by the type of key.
const { invalidArgValue, nodeError } = require('internal/errors');
const { validateBuffer, validateInt32, validateString, validateUint32 } = require('internal/validators');

function rsa({ modulusLength, publicExponent }) {
  return {
    modulusLength: validateUint32(modulusLength, 'options.modulusLength'),
    publicExponent: validateUint32(publicExponent ?? 65537, 'options.publicExponent'),
  };
}

function hashOption(options, oldName) {
  const name = `${oldName}Algorithm`;
  if (options[name] !== undefined) validateString(options[name], `options.${name}`);
  if (options[oldName] === undefined) return options[name];
  require('process').emitWarning(
    `"options.${oldName}" is deprecated, use "options.${name}" instead.`,
    'DeprecationWarning',
    'DEP0154',
  );
  validateString(options[oldName], `options.${oldName}`);
  if ((options[name] ?? options[oldName]) === options[oldName]) return options[oldName];
  throw invalidArgValue(`options.${oldName}`, options[oldName]);
}

function rsaPSS(options) {
  const { saltLength } = options;
  return {
    ...rsa(options),
    saltLength: saltLength === undefined ? undefined : validateInt32(saltLength, 'options.saltLength', 0),
    hashAlgorithm: hashOption(options, 'hash'),
    mgf1HashAlgorithm: hashOption(options, 'mgf1Hash'),
  };
}

function dsa({ modulusLength, divisorLength }) {
  return {
    modulusLength: validateUint32(modulusLength, 'options.modulusLength'),
    divisorLength: validateInt32(divisorLength ?? 0, 'options.divisorLength', 0),
  };
}

function ec({ namedCurve, paramEncoding }) {
  validateString(namedCurve, 'options.namedCurve');
  if (!['named', 'explicit'].includes(paramEncoding ?? 'named')) {
    throw invalidArgValue('options.paramEncoding', paramEncoding);
  }
  return { namedCurve, explicit: paramEncoding === 'explicit' };
}

function dh(options) {
  const given = ['group', 'prime', 'primeLength', 'generator'].filter((name) => options[name] != null);
  const [first, second] = given;
  if (first === undefined || first === 'generator') {
    const message = 'At least one of the group, prime, or primeLength options is required';
    throw nodeError(TypeError, 'ERR_MISSING_OPTION', message);
  }
  if (second && (first === 'group' || second !== 'generator')) {
    const message = `Option "${first}" cannot be used in combination with option "${second}"`;
    throw nodeError(TypeError, 'ERR_INCOMPATIBLE_OPTION_PAIR', message);
  }
  const { group, prime, primeLength } = options;
  const generator = validateInt32(options.generator ?? 2, 'options.generator', 0);
  if (first === 'group') return { generator, prime: binding.namedPrime(validateString(group, 'options.group')) };
  if (first === 'prime') return { generator, prime: validateBuffer(prime, 'options.prime') };
  return { generator, primeLength: validateInt32(primeLength, 'options.primeLength', 0) };
}

/** Each returns the options for binding.generateKeyPair. */
exports.checkers = { __proto__: null, rsa, 'rsa-pss': rsaPSS, dsa, ec, dh };

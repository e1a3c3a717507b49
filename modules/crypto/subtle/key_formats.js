// Makes, imports and exports CryptoKeys.

const { Buffer } = require('buffer');
const { validateObject, validateOneOf } = require('internal/validators');
const { fromJWK, toJWK } = require('../key_object.js');
const { domException } = require('../web.js');
const { algorithms, curves, hashOf, normalize, onPool, required, toArrayBuffer, toBuffer } = require('./algorithms.js');
const { createCryptoKey, openKey } = require('./crypto_key.js');

const formats = ['raw', 'raw-public', 'raw-secret', 'raw-seed', 'pkcs8', 'spki', 'jwk'];
const aesLengths = [128, 192, 256];

const badData = (message) => domException('DataError', message);

function checkUsages(name, usages, allowed) {
  if (usages.some((usage) => !allowed.includes(usage))) {
    throw domException('SyntaxError', `Unsupported key usage for a ${name} key`);
  }
}

function curveOf(parameters) {
  const curve = required(parameters, 'namedCurve');
  if (!Object.values(curves).includes(curve)) throw domException('NotSupportedError', 'Unrecognized namedCurve');
  return curve;
}

// Returns what key.algorithm shows, having checked that the material suits it.
function describe(handle, parameters) {
  const { name } = parameters;
  const { family, usages } = algorithms[name];
  if (!usages[handle.kind] || (handle.kind !== 'secret' && handle.algorithm !== family))
    throw badData('Invalid key type');
  const length = handle.secret.length * 8;
  switch (family) {
    case 'hmac':
      if (length === 0) throw badData('Zero-length key is not supported');
      if ((parameters.length ?? length) !== length) throw badData('Invalid key length');
      return { name, hash: { name: hashOf(parameters) }, length };
    case 'aes':
      if (!aesLengths.includes(length)) throw badData('Invalid key length');
      return { name, length };
    case 'chacha':
      if (length !== 256) throw badData('Invalid key length');
      return { name };
    case 'rsa': {
      const publicExponent = new Uint8Array(Buffer.from(handle.jwk.e, 'base64url'));
      return { name, modulusLength: handle.details.modulusLength, publicExponent, hash: { name: hashOf(parameters) } };
    }
    case 'ec':
      if (curves[handle.details.namedCurve] !== curveOf(parameters)) throw badData('Named curve mismatch');
      return { name, namedCurve: parameters.namedCurve };
    default:
      return { name };
  }
}

function adoptHandle(handle, algorithm, extractable, wantedUsages) {
  const parameters = normalize(algorithm);
  const description = describe(handle, parameters);
  const { family, usages: allowed } = algorithms[parameters.name];
  const usages = [...new Set(wantedUsages)];
  checkUsages(parameters.name, usages, allowed[handle.kind]);
  if (family === 'password' && extractable) {
    throw domException('SyntaxError', `${parameters.name} keys are not extractable`);
  }
  if (usages.length === 0 && handle.kind !== 'public') {
    throw domException('SyntaxError', `Usages cannot be empty when importing a ${handle.kind} key.`);
  }
  return createCryptoKey(handle, description, extractable, usages);
}

// The length in bits of a secret key that is to be generated or derived.
function secretLength(parameters) {
  const { family } = algorithms[parameters.name];
  if (family === 'hmac') return parameters.length ?? (/384|512/.test(hashOf(parameters)) ? 1024 : 512);
  if (family !== 'aes') return family === 'chacha' ? 256 : null;
  if (aesLengths.includes(required(parameters, 'length'))) return parameters.length;
  throw domException('OperationError', 'AES key length must be 128, 192, or 256 bits');
}

function pairOptions(family, parameters) {
  if (family !== 'rsa') return family === 'ec' ? { namedCurve: curveOf(parameters) } : {};
  const exponent = toBuffer(required(parameters, 'publicExponent'), 'algorithm.publicExponent');
  const publicExponent = exponent.reduce((sum, byte) => sum * 256 + byte, 0);
  if (publicExponent >= 2 ** 31) throw domException('OperationError', 'algorithm.publicExponent is too large');
  return { modulusLength: required(parameters, 'modulusLength'), publicExponent };
}

async function generateKey(algorithm, extractable, wantedUsages) {
  const names = Object.keys(algorithms).filter((name) => algorithms[name].family !== 'password');
  const parameters = normalize(algorithm, names);
  const { family, usages: allowed } = algorithms[parameters.name];
  const usages = [...wantedUsages];
  checkUsages(parameters.name, usages, Object.values(allowed).flat());
  if (allowed.secret) {
    const secret = await onPool('randomBytes', secretLength(parameters) / 8);
    return adoptHandle(binding.secretKey(secret), algorithm, extractable, usages);
  }
  const handle = await onPool('generateKeyPair', family, pairOptions(family, parameters));
  const usagesOf = (kind) => usages.filter((usage) => allowed[kind].includes(usage));
  return {
    publicKey: adoptHandle(handle.publicHalf, algorithm, true, usagesOf('public')),
    privateKey: adoptHandle(handle, algorithm, extractable, usagesOf('private')),
  };
}

/** Plain "raw" is for the algorithms that are older than the formats that name a type. */
const isRawFormatOf = (format, family, type) =>
  family !== 'rsa' && type !== 'private' && (format === `raw-${type}` || (format === 'raw' && family !== 'chacha'));

function parse(format, data, parameters) {
  const { name } = parameters;
  const { family, usages } = algorithms[name];
  if (format === 'jwk') return fromJWK(data);
  if (!format.startsWith('raw')) return binding.parseKey(data, { format: 'der', type: format }, format === 'pkcs8');
  if (usages.secret) return binding.secretKey(data);
  if (family === 'ec') return binding.parsePoint(parameters.namedCurve, data);
  return fromJWK({ kty: 'OKP', crv: name, x: data.toString('base64url') });
}

// The name that JOSE gives a key's algorithm, where the key settles it.
function joseName({ name, hash, length }) {
  if (hash?.name.startsWith('SHA3')) return undefined;
  if (name === 'ChaCha20-Poly1305') return 'C20P';
  const bits = hash?.name.replace('SHA-', '');
  if (name.startsWith('AES-')) return `A${length}${name.slice(4)}`;
  if (name === 'RSA-OAEP') return bits === '1' ? name : `${name}-${bits}`;
  if (name.startsWith('Ed')) return name;
  return hash && { HMAC: 'HS', 'RSA-PSS': 'PS', 'RSASSA-PKCS1-v1_5': 'RS' }[name] + bits;
}

function checkJWK(jwk, key) {
  if (jwk.ext === false && key.extractable) throw badData('JWK "ext" Parameter and extractable mismatch');
  if (jwk.key_ops && key.usages.some((usage) => !jwk.key_ops.includes(usage))) {
    throw badData('Key operations and usage mismatch');
  }
  const use = Object.values(algorithms[key.algorithm.name].usages).flat().includes('sign') ? 'sig' : 'enc';
  if (key.usages.length > 0 && (jwk.use ?? use) !== use) throw badData('Invalid JWK "use" Parameter');
  const { name, namedCurve } = key.algorithm;
  const expected = name === 'ECDSA' ? namedCurve.replace('P-', 'ES').replace('521', '512') : joseName(key.algorithm);
  const given = jwk.alg === 'EdDSA' && name.startsWith('Ed') ? name : jwk.alg;
  if (expected && given !== undefined && given !== expected) {
    throw badData('JWK "alg" does not match the requested algorithm');
  }
}

function importKey(format, keyData, algorithm, extractable, usages) {
  validateOneOf(format, 'format', formats);
  const data = format === 'jwk' ? validateObject(keyData, 'keyData') : toBuffer(keyData, 'keyData');
  const parameters = normalize(algorithm);
  const { family, usages: allowed } = algorithms[parameters.name];
  if (format.startsWith('raw') && !isRawFormatOf(format, family, allowed.secret ? 'secret' : 'public')) {
    throw domException('NotSupportedError', `Unable to import ${parameters.name} using ${format} format`);
  }
  if (format === 'jwk' && data.kty === 'EC' && family === 'ec' && data.crv !== curveOf(parameters)) {
    throw badData('JWK "crv" does not match the requested algorithm');
  }
  let handle;
  try {
    handle = parse(format, data, parameters);
  } catch {
    handle = undefined;
  }
  if (!handle) throw badData('Invalid keyData');
  const key = adoptHandle(handle, algorithm, extractable, usages);
  if (format === 'jwk') checkJWK(data, key);
  return key;
}

function exportKey(format, key) {
  validateOneOf(format, 'format', formats);
  const { handle, type, algorithm, extractable, usages } = openKey(key);
  if (!extractable) throw domException('InvalidAccessException', 'key is not extractable');
  if (format === 'jwk') {
    const alg = joseName(algorithm);
    return { key_ops: [...usages], ext: true, ...(alg && { alg }), ...toJWK(handle) };
  }
  if (format === { public: 'spki', private: 'pkcs8' }[type]) {
    return toArrayBuffer(handle.export({ format: 'der', type: format }));
  }
  if (!isRawFormatOf(format, algorithms[algorithm.name].family, type)) {
    throw domException('NotSupportedError', `Unable to export ${algorithm.name} ${type} key using ${format} format`);
  }
  return toArrayBuffer(type === 'secret' ? handle.secret : handle.point);
}

function getPublicKey(key, usages) {
  const { handle, type, algorithm } = openKey(key);
  if (type === 'private') return adoptHandle(handle.publicHalf, algorithm, true, usages);
  throw domException(type === 'secret' ? 'NotSupportedError' : 'InvalidAccessError', 'key must be a private key');
}

module.exports = { adoptHandle, exportKey, generateKey, getPublicKey, importKey, secretLength };

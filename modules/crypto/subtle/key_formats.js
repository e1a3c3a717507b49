// Makes, imports and exports CryptoKeys.

const { Buffer } = require('buffer');
const { validateObject, validateOneOf } = require('internal/validators');
const { fromJWK, toJWK } = require('../key_object.js');
const { domException } = require('../web.js');
const { algorithms, curves, hashOf, normalize, onPool, required, toArrayBuffer, toBuffer } = require('./algorithms.js');
const { createCryptoKey, openKey } = require('./crypto_key.js');

const formats = ['raw', 'pkcs8', 'spki', 'jwk'];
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
  if (family !== 'aes') return null;
  if (aesLengths.includes(required(parameters, 'length'))) return parameters.length;
  throw domException('OperationError', 'AES key length must be 128, 192, or 256 bits');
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
  if (
    family === 'rsa' &&
    !/^(00)*010001$/.test(toBuffer(parameters.publicExponent, 'publicExponent').toString('hex'))
  ) {
    throw domException('NotSupportedError', 'minijs generates RSA keys only with the exponent 65537');
  }
  const bits = family === 'rsa' ? required(parameters, 'modulusLength') : 0;
  const handle = await onPool('generateKeyPair', family, bits, family === 'ec' ? curveOf(parameters) : '');
  const usagesOf = (kind) => usages.filter((usage) => allowed[kind].includes(usage));
  return {
    publicKey: adoptHandle(handle.publicHalf, algorithm, true, usagesOf('public')),
    privateKey: adoptHandle(handle, algorithm, extractable, usagesOf('private')),
  };
}

function parse(format, data, parameters) {
  const { name } = parameters;
  const { family, usages } = algorithms[name];
  if (format === 'jwk') return fromJWK(data);
  if (format !== 'raw') return binding.parseKey(data, { format: 'der', type: format }, format === 'pkcs8');
  if (usages.secret) return binding.secretKey(data);
  if (family === 'ec') return binding.parsePoint(parameters.namedCurve, data);
  return fromJWK({ kty: 'OKP', crv: name, x: data.toString('base64url') });
}

// The name that JOSE gives a key's algorithm, where the key settles it.
function joseName({ name, hash, length }) {
  const bits = hash?.name.replace('SHA-', '');
  if (name.startsWith('AES-')) return `A${length}${name.slice(4)}`;
  if (name === 'RSA-OAEP') return bits === '1' ? name : `${name}-${bits}`;
  if (name === 'Ed25519') return name;
  return hash && { HMAC: 'HS', 'RSA-PSS': 'PS', 'RSASSA-PKCS1-v1_5': 'RS' }[name] + bits;
}

function checkJWK(jwk, key) {
  if (jwk.ext === false && key.extractable) throw badData('JWK "ext" Parameter and extractable mismatch');
  if (jwk.key_ops && key.usages.some((usage) => !jwk.key_ops.includes(usage))) {
    throw badData('Key operations and usage mismatch');
  }
  const use = Object.values(algorithms[key.algorithm.name].usages).flat().includes('sign') ? 'sig' : 'enc';
  if (key.usages.length > 0 && (jwk.use ?? use) !== use) throw badData('Invalid JWK "use" Parameter');
  const expected = joseName(key.algorithm);
  const given = jwk.alg === 'EdDSA' ? 'Ed25519' : jwk.alg;
  if (expected && given !== undefined && given !== expected) {
    throw badData('JWK "alg" does not match the requested algorithm');
  }
}

function importKey(format, keyData, algorithm, extractable, usages) {
  validateOneOf(format, 'format', formats);
  const data = format === 'jwk' ? validateObject(keyData, 'keyData') : toBuffer(keyData, 'keyData');
  const parameters = normalize(algorithm);
  let handle;
  try {
    handle = parse(format, data, parameters);
  } catch {
    throw badData('Invalid keyData');
  }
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
  if (format !== 'raw' || type === 'private' || handle.algorithm === 'rsa') {
    throw domException('NotSupportedError', `Unable to export ${algorithm.name} ${type} key using ${format} format`);
  }
  if (handle.algorithm === 'ec') return toArrayBuffer(require('../ecdh.js').pointOf(handle));
  return toArrayBuffer(type === 'secret' ? handle.secret : Buffer.from(handle.jwk.x, 'base64url'));
}

module.exports = { adoptHandle, exportKey, generateKey, importKey, secretLength };

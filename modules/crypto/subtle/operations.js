// What CryptoKeys compute.

const { Buffer } = require('buffer');
const { constants } = require('../constants.js');
const { domException } = require('../web.js');
const { bytesOf, hashOf, normalize, onPool, operationFailed, required, toArrayBuffer } = require('./algorithms.js');
const { openKey } = require('./crypto_key.js');

const signingNames = ['HMAC', 'RSASSA-PKCS1-v1_5', 'RSA-PSS', 'ECDSA', 'Ed25519', 'Ed448'];
const cipherNames = ['AES-GCM', 'AES-CBC', 'AES-CTR', 'AES-KW', 'ChaCha20-Poly1305', 'RSA-OAEP'];
const derivingNames = ['PBKDF2', 'HKDF', 'ECDH', 'X25519', 'X448'];
const keyWrapIv = Buffer.alloc(8, 0xa6);

function keyFor(parameters, key, usage) {
  const opened = openKey(key);
  if (opened.algorithm.name === parameters.name && opened.usages.includes(usage)) return opened;
  const lacksDeriving = usage.startsWith('derive') && !opened.usages.includes(usage);
  const message = lacksDeriving ? `baseKey does not have ${usage} usage` : `Unable to use this key to ${usage}`;
  throw domException('InvalidAccessError', message);
}

// usage is 'sign', or 'verify' with a signature.
async function signOrVerify(usage, algorithm, key, data, signature) {
  const parameters = normalize(algorithm, signingNames);
  const {
    handle,
    algorithm: { name, hash },
  } = keyFor(parameters, key, usage);
  if (name === 'HMAC') {
    const hmac = binding.startHmac(hash.name, handle.secret);
    hmac.update(data);
    const expected = hmac.digest();
    return signature ? signature.length === expected.length && binding.timingSafeEqual(signature, expected) : expected;
  }
  const options = { dsaEncoding: 'ieee-p1363' };
  if (name === 'Ed448' && parameters.context !== undefined) options.context = bytesOf(parameters, 'context');
  if (name === 'RSA-PSS') {
    Object.assign(options, {
      padding: constants.RSA_PKCS1_PSS_PADDING,
      saltLength: required(parameters, 'saltLength'),
    });
  }
  const digest = name === 'ECDSA' ? hashOf(parameters) : hash?.name;
  return onPool(usage, handle, digest, options, false, data, ...(signature ? [signature] : []));
}

// Our counter is the whole block, which is the same thing until the script's part of it wraps.
function checkedCounter(parameters, size) {
  const counter = bytesOf(parameters, 'counter');
  const bits = required(parameters, 'length');
  if (counter.length !== 16 || !(bits >= 1 && bits <= 128)) throw operationFailed();
  const end = BigInt.asUintN(bits, BigInt(`0x${counter.toString('hex')}`)) + BigInt(Math.ceil(size / 16));
  if (end > 2n ** BigInt(bits)) throw domException('NotSupportedError', 'minijs does not support a counter that wraps');
  return counter;
}

function cipherName(algorithm, secret) {
  const bits = secret.length * 8;
  return algorithm === 'AES-KW' ? `aes${bits}-wrap` : algorithm.replace('AES-', `aes-${bits}-`);
}

function symmetric(parameters, secret, input, decrypt) {
  const { name } = parameters;
  let iv = keyWrapIv;
  if (name !== 'AES-KW') iv = name === 'AES-CTR' ? checkedCounter(parameters, input.length) : bytesOf(parameters, 'iv');
  const tagged = name === 'AES-GCM' || name === 'ChaCha20-Poly1305';
  const tagBits = parameters.tagLength ?? 128;
  if (tagged && !(name === 'AES-GCM' ? [32, 64, 96, 104, 112, 120, 128] : [128]).includes(tagBits)) {
    throw domException('OperationError', `${tagBits} is not a valid ${name} tag length`);
  }
  const authTagLength = tagged ? tagBits / 8 : 0;
  const aad = tagged && parameters.additionalData !== undefined && bytesOf(parameters, 'additionalData');
  try {
    const cipher = binding.startCipher(cipherName(name, secret), secret, iv, { authTagLength }, decrypt);
    if (aad) cipher.setAAD(aad);
    const end = input.length - (decrypt ? authTagLength : 0);
    if (decrypt && tagged) cipher.setAuthTag(input.subarray(Math.max(0, end)));
    const output = [cipher.update(input.subarray(0, end)), cipher.final()];
    return Buffer.concat(!decrypt && tagged ? [...output, cipher.getAuthTag()] : output);
  } catch {
    throw operationFailed();
  }
}

// usage is 'encrypt', 'decrypt', 'wrapKey' or 'unwrapKey'.
async function crypt(usage, algorithm, key, input) {
  const parameters = normalize(algorithm, cipherNames);
  const {
    handle,
    algorithm: { hash },
  } = keyFor(parameters, key, usage);
  const decrypt = usage === 'decrypt' || usage === 'unwrapKey';
  if (parameters.name !== 'RSA-OAEP') return toArrayBuffer(symmetric(parameters, handle.secret, input, decrypt));
  const options = { oaepHash: hash.name, oaepLabel: parameters.label };
  return toArrayBuffer(await onPool('rsa', handle, decrypt ? 'privateDecrypt' : 'publicEncrypt', options, input));
}

async function agree(parameters, handle, length) {
  const peer = openKey(required(parameters, 'public'));
  if (peer.type !== 'public') throw domException('InvalidAccessError', 'algorithm.public must be a public key');
  if (peer.algorithm.name !== parameters.name) throw domException('InvalidAccessError', 'key algorithm mismatch');
  if (peer.handle.details.namedCurve !== handle.details.namedCurve) {
    throw domException('InvalidAccessError', 'Named curve mismatch');
  }
  const secret = await onPool('diffieHellman', handle, peer.handle);
  if (length === null) return secret;
  if (length > secret.length * 8) throw domException('OperationError', 'derived bit length is too small');
  const bits = secret.subarray(0, Math.ceil(length / 8));
  if (length % 8 !== 0) bits[bits.length - 1] &= 0xff00 >> (length % 8);
  return bits;
}

// usage is 'deriveBits' or 'deriveKey'.
async function derive(usage, algorithm, key, length) {
  const parameters = normalize(algorithm, derivingNames);
  const { handle } = keyFor(parameters, key, usage);
  if (handle.kind === 'private') return toArrayBuffer(await agree(parameters, handle, length));
  if (length === null) throw domException('OperationError', 'length cannot be null');
  if (length % 8 !== 0) throw domException('OperationError', 'length must be a multiple of 8');
  const [hash, salt] = [hashOf(parameters), bytesOf(parameters, 'salt')];
  if (parameters.name === 'HKDF')
    return onPool('hkdf', hash, handle.secret, salt, bytesOf(parameters, 'info'), length / 8);
  return toArrayBuffer(
    await onPool('pbkdf2', handle.secret, salt, required(parameters, 'iterations'), length / 8, hash),
  );
}

module.exports = { crypt, derive, signOrVerify };

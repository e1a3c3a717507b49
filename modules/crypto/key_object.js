// KeyObject and its subclasses.
const { invalidArgType, invalidArgValue, invalidThis, nodeError } = require('internal/errors');
const { validateObject, validateOneOf } = require('internal/validators');
const { isData } = require('./bytes.js');

// The Go key behind each KeyObject and CryptoKey.
const handles = new WeakMap();

function ownHandle(key) {
  if (!handles.has(key)) throw invalidThis('KeyObject');
  return handles.get(key);
}

function incompatible(encoding, problem) {
  return nodeError(Error, 'ERR_CRYPTO_INCOMPATIBLE_KEY_OPTIONS', `The selected key encoding ${encoding} ${problem}.`);
}

// Checks how a key of the given kind and algorithm is to be written. name is the options' own.
function checkExportOptions(options, kind, algorithm, name) {
  const { format, type, cipher, passphrase } = validateObject(options, name);
  const refuse = (property) => invalidArgValue(`${name}.${property}`, options[property]);
  if (format === 'jwk') {
    if (passphrase !== undefined) throw incompatible('jwk', 'does not support encryption');
    return;
  }
  if (format !== 'pem' && format !== 'der') throw refuse('format');
  if (!(kind === 'public' ? ['pkcs1', 'spki'] : ['pkcs1', 'pkcs8', 'sec1']).includes(type)) throw refuse('type');
  if (type === 'pkcs1' && algorithm !== 'rsa') throw incompatible(type, 'can only be used for RSA keys');
  if (type === 'sec1' && algorithm !== 'ec') throw incompatible(type, 'can only be used for EC keys');
  if (kind === 'public' || (cipher == null && passphrase === undefined)) return;
  if (typeof cipher !== 'string' || cipher === '') throw refuse('cipher');
  if (format === 'der' && type !== 'pkcs8') throw incompatible(type, 'does not support encryption');
  if (!isData(passphrase)) throw refuse('passphrase');
}

class KeyObject {
  constructor(type, handle) {
    if (!['secret', 'public', 'private'].includes(type)) throw invalidArgValue('type', type);
    if (handle?.kind !== type) throw invalidArgType('handle', 'object', handle);
    handles.set(this, handle);
  }

  static from(key) {
    if (!handles.has(key) || key instanceof KeyObject) throw invalidArgType('key', 'CryptoKey', key);
    return wrap(handles.get(key));
  }

  get type() {
    return ownHandle(this).kind;
  }

  equals(other) {
    if (!(other instanceof KeyObject)) throw invalidArgType('otherKeyObject', 'KeyObject', other);
    return ownHandle(this).equals(ownHandle(other));
  }

  toCryptoKey(algorithm, extractable, usages) {
    return require('./subtle/key_formats.js').adoptHandle(ownHandle(this), algorithm, extractable, usages);
  }

  [Symbol.for('minijs.clone')]() {
    return { file: 'crypto/key_object.js', revive: 'revive', data: pack(ownHandle(this)) };
  }
}

Object.defineProperty(KeyObject.prototype, Symbol.toStringTag, { value: 'KeyObject', configurable: true });

class SecretKeyObject extends KeyObject {
  get symmetricKeySize() {
    return ownHandle(this).secret.length;
  }

  export(options = {}) {
    const format = validateOneOf(validateObject(options, 'options').format, 'options.format', [
      undefined,
      'buffer',
      'jwk',
    ]);
    return format === 'jwk' ? toJWK(ownHandle(this)) : ownHandle(this).secret;
  }
}

class AsymmetricKeyObject extends KeyObject {
  get asymmetricKeyType() {
    return ownHandle(this).algorithm;
  }

  get asymmetricKeyDetails() {
    return ownHandle(this).details;
  }

  export(options) {
    const handle = ownHandle(this);
    checkExportOptions(options, handle.kind, handle.algorithm, 'options');
    const { format, type, cipher, passphrase } = options;
    if (format === 'jwk') return handle.jwk;
    const encoded = handle.export({ format, type, ...(handle.kind === 'private' && { cipher, passphrase }) });
    return format === 'pem' ? encoded.toString() : encoded;
  }
}

class PublicKeyObject extends AsymmetricKeyObject {}
class PrivateKeyObject extends AsymmetricKeyObject {}

function wrap(handle) {
  const Class = { secret: SecretKeyObject, public: PublicKeyObject, private: PrivateKeyObject }[handle.kind];
  return new Class(handle.kind, handle);
}

function toJWK(handle) {
  return handle.kind === 'secret' ? { kty: 'oct', k: handle.secret.toString('base64url') } : handle.jwk;
}

function fromJWK(jwk) {
  return jwk.kty === 'oct' ? binding.secretKey(jwk.k, 'base64url') : binding.parseJWK(jwk, jwk.d !== undefined);
}

const STRUCTURES = { public: 'spki', private: 'pkcs8' };

/** A key as text, for its way to another thread. */
function pack(handle) {
  const type = STRUCTURES[handle.kind];
  return { type, text: (type ? handle.export({ format: 'der', type }) : handle.secret).toString('base64') };
}

function unpack({ type, text }) {
  if (!type) return binding.secretKey(text, 'base64');
  return binding.parseKey(text, { format: 'der', type, encoding: 'base64' }, type === STRUCTURES.private);
}

module.exports = {
  KeyObject,
  checkExportOptions,
  fromJWK,
  handleOf: (key) => handles.get(key),
  handles,
  revive: (packed) => wrap(unpack(packed)),
  pack,
  unpack,
  toJWK,
  wrap,
};

// CryptoKey.
const { illegalConstructor, invalidArgType, invalidThis } = require('internal/errors');
const { fromJWK, handles, toJWK } = require('../key_object.js');
const { exposeInterface } = require('../../internal/web_interface.js');

// Each key's { type, extractable, algorithm, usages }.
const attributes = new WeakMap();

function own(key) {
  if (!attributes.has(key)) throw invalidThis('CryptoKey');
  return attributes.get(key);
}

class CryptoKey {
  constructor() {
    throw illegalConstructor();
  }

  get type() {
    return own(this).type;
  }

  get extractable() {
    return own(this).extractable;
  }

  get algorithm() {
    return { ...own(this).algorithm };
  }

  get usages() {
    return [...own(this).usages];
  }

  [Symbol.for('minijs.clone')]() {
    return {
      file: 'crypto/subtle/crypto_key.js',
      revive: 'revive',
      data: { ...own(this), jwk: toJWK(handles.get(this)) },
    };
  }
}
exposeInterface(CryptoKey, own);

function createCryptoKey(handle, algorithm, extractable, usages) {
  const key = Object.create(CryptoKey.prototype);
  handles.set(key, handle);
  attributes.set(key, { type: handle.kind, extractable: Boolean(extractable), algorithm, usages });
  return key;
}

// Returns a key's attributes and its handle.
function openKey(key) {
  if (!attributes.has(key)) throw invalidArgType('key', 'CryptoKey', key);
  return { ...attributes.get(key), handle: handles.get(key) };
}

module.exports = {
  CryptoKey,
  createCryptoKey,
  openKey,
  revive: ({ jwk, algorithm, extractable, usages }) => createCryptoKey(fromJWK(jwk), algorithm, extractable, usages),
};

// CryptoKey.
const { illegalConstructor, invalidArgType, invalidThis } = require('internal/errors');
const { handles, pack, unpack } = require('../key_object.js');
const { exposeInterface } = require('../../internal/web_interface.js');

// Each key's { type, extractable, algorithm, usages }.
const attributes = new WeakMap();

function own(key) {
  if (!attributes.has(key)) throw invalidThis('CryptoKey');
  return attributes.get(key);
}

// What scripts see of a key: the same objects each time, which they may change to no effect.
const copies = new WeakMap();

function copiesFor(key) {
  if (!copies.has(key)) {
    const { algorithm, usages } = own(key);
    const shown = { ...algorithm };
    if (shown.hash) shown.hash = { ...shown.hash };
    shown.publicExponent &&= shown.publicExponent.slice();
    copies.set(key, { algorithm: shown, usages: [...usages] });
  }
  return copies.get(key);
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
    return copiesFor(this).algorithm;
  }

  get usages() {
    return copiesFor(this).usages;
  }

  [Symbol.for('minijs.clone')]() {
    return {
      file: 'crypto/subtle/crypto_key.js',
      revive: 'revive',
      data: { ...own(this), packed: pack(handles.get(this)) },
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
  revive: ({ packed, algorithm, extractable, usages }) =>
    createCryptoKey(unpack(packed), algorithm, extractable, usages),
};

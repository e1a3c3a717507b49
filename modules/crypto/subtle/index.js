// SubtleCrypto.
const { illegalConstructor, invalidThis } = require('internal/errors');
const { exposeInterface } = require('../../internal/web_interface.js');
const { domException } = require('../web.js');
const { hashName, normalize, onPool, toArrayBuffer, toBuffer } = require('./algorithms.js');

// digest(), by far the most used, needs neither file.
const formats = () => require('./key_formats.js');
const operations = () => require('./operations.js');

function parseWrappedJWK(bytes) {
  try {
    return JSON.parse(toBuffer(bytes).toString());
  } catch {
    throw domException('DataError', 'Invalid wrapped JWK key');
  }
}

function checkReceiver(receiver) {
  if (receiver !== subtle) throw invalidThis('SubtleCrypto');
}

class SubtleCrypto {
  constructor() {
    throw illegalConstructor();
  }

  static supports(operation, algorithm, lengthOrAlgorithm = null) {
    if (this !== SubtleCrypto) throw invalidThis('SubtleCrypto constructor');
    return require('./supports.js').supports(`${operation}`, algorithm, lengthOrAlgorithm);
  }

  async digest(algorithm, data) {
    checkReceiver(this);
    return toArrayBuffer(await onPool('digest', hashName(algorithm), toBuffer(data, 'data')));
  }

  async generateKey(algorithm, extractable, usages) {
    checkReceiver(this);
    return formats().generateKey(algorithm, extractable, usages);
  }

  async importKey(format, keyData, algorithm, extractable, usages) {
    checkReceiver(this);
    return formats().importKey(format, keyData, algorithm, extractable, usages);
  }

  async exportKey(format, key) {
    checkReceiver(this);
    return formats().exportKey(format, key);
  }

  async getPublicKey(key, usages) {
    checkReceiver(this);
    return formats().getPublicKey(key, usages);
  }

  async sign(algorithm, key, data) {
    checkReceiver(this);
    return toArrayBuffer(await operations().signOrVerify('sign', algorithm, key, toBuffer(data, 'data')));
  }

  async verify(algorithm, key, signature, data) {
    checkReceiver(this);
    return operations().signOrVerify(
      'verify',
      algorithm,
      key,
      toBuffer(data, 'data'),
      toBuffer(signature, 'signature'),
    );
  }

  async encrypt(algorithm, key, data) {
    checkReceiver(this);
    return operations().crypt('encrypt', algorithm, key, toBuffer(data, 'data'));
  }

  async decrypt(algorithm, key, data) {
    checkReceiver(this);
    return operations().crypt('decrypt', algorithm, key, toBuffer(data, 'data'));
  }

  async deriveBits(algorithm, baseKey, length = null) {
    checkReceiver(this);
    return operations().derive('deriveBits', algorithm, baseKey, length);
  }

  async deriveKey(algorithm, baseKey, keyAlgorithm, extractable, usages) {
    checkReceiver(this);
    const length = formats().secretLength(normalize(keyAlgorithm));
    const bits = await operations().derive('deriveKey', algorithm, baseKey, length);
    return formats().importKey('raw-secret', bits, keyAlgorithm, extractable, usages);
  }

  async wrapKey(format, key, wrappingKey, algorithm) {
    checkReceiver(this);
    let exported = formats().exportKey(format, key);
    if (format === 'jwk') {
      const json = JSON.stringify(exported);
      const size = normalize(algorithm).name === 'AES-KW' ? Math.ceil(json.length / 8) * 8 : 0;
      exported = require('buffer').Buffer.from(json.padEnd(size));
    }
    return operations().crypt('wrapKey', algorithm, wrappingKey, toBuffer(exported));
  }

  async unwrapKey(format, wrappedKey, unwrappingKey, algorithm, keyAlgorithm, extractable, usages) {
    checkReceiver(this);
    const bytes = await operations().crypt('unwrapKey', algorithm, unwrappingKey, toBuffer(wrappedKey, 'wrappedKey'));
    return formats().importKey(
      format,
      format === 'jwk' ? parseWrappedJWK(bytes) : bytes,
      keyAlgorithm,
      extractable,
      usages,
    );
  }
}
exposeInterface(SubtleCrypto);

const subtle = Object.create(SubtleCrypto.prototype);

module.exports = { SubtleCrypto, subtle };

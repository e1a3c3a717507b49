// The global crypto.
const { illegalConstructor, invalidThis } = require('internal/errors');
const { exposeInterface } = require('../internal/web_interface.js');

const maxRandomBytes = 65536;

function domException(name, message) {
  const { DOMException } = require('../internal/dom_exception.js');
  return new DOMException(message, name);
}

function checkReceiver(receiver) {
  if (receiver !== crypto) throw invalidThis('Crypto');
}

class Crypto {
  constructor() {
    throw illegalConstructor();
  }

  get subtle() {
    checkReceiver(this);
    return require('./subtle/index.js').subtle;
  }

  getRandomValues(array) {
    checkReceiver(this);
    if (!ArrayBuffer.isView(array) || !/int/i.test(array[Symbol.toStringTag])) {
      throw domException('TypeMismatchError', 'The data argument must be an integer-type TypedArray');
    }
    if (array.byteLength > maxRandomBytes) {
      throw domException('QuotaExceededError', 'The requested length exceeds 65,536 bytes');
    }
    return binding.randomFillSync(array);
  }

  randomUUID() {
    checkReceiver(this);
    return binding.randomUUID();
  }
}
exposeInterface(Crypto);

const crypto = Object.create(Crypto.prototype);

module.exports = { Crypto, crypto, domException };

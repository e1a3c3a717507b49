// The queuing strategies.
const { nodeError } = require('internal/errors');
const { validateObject } = require('internal/validators');
const { exposeInterface } = require('../internal/web_interface.js');

function defineStrategy(name, size) {
  class Strategy {
    #highWaterMark;

    constructor(init) {
      const { highWaterMark } = validateObject(init, 'init');
      if (highWaterMark === undefined)
        throw nodeError(TypeError, 'ERR_MISSING_OPTION', 'init.highWaterMark is required');
      this.#highWaterMark = +highWaterMark;
    }

    get highWaterMark() {
      return this.#highWaterMark;
    }

    get size() {
      return size;
    }
  }
  Object.defineProperty(Strategy, 'name', { value: name });
  Object.defineProperty(size, 'name', { value: 'size' });
  exposeInterface(Strategy, ['highWaterMark']);
  exports[name] = Strategy;
}

defineStrategy('ByteLengthQueuingStrategy', (chunk) => chunk.byteLength);
defineStrategy('CountQueuingStrategy', () => 1);

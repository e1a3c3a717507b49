// AsyncResource.
const { nodeError } = require('internal/errors');
const { getAsyncContext, setAsyncContext } = require('internal/runtime');
const { validateFunction, validateString } = require('internal/validators');
const { current, emit, end, endWhenCollected, enter, isHeard, leave, newLife } = require('./lifetimes.js');

const kContext = Symbol('context');
const kLife = Symbol('life');

class AsyncResource {
  constructor(type, options = {}) {
    validateString(type, 'type');
    const { triggerAsyncId: trigger = current().id, requireManualDestroy } =
      typeof options === 'number' ? { triggerAsyncId: options } : options;
    if (!Number.isSafeInteger(trigger) || trigger < -1) {
      throw nodeError(RangeError, 'ERR_INVALID_ASYNC_ID', `Invalid triggerAsyncId value: ${trigger}`);
    }
    if (type === '' && isHeard('init')) throw nodeError(TypeError, 'ERR_ASYNC_TYPE', 'Invalid name for async "type": ');
    this[kContext] = getAsyncContext();
    this[kLife] = newLife(this, trigger);
    emit('init', this[kLife].id, type, trigger, this);
    if (!requireManualDestroy) endWhenCollected(this[kLife], this);
  }

  runInAsyncScope(fn, thisArg, ...args) {
    const outerContext = getAsyncContext();
    setAsyncContext(this[kContext]);
    enter(this[kLife]);
    try {
      return Reflect.apply(fn, thisArg, args);
    } finally {
      leave();
      setAsyncContext(outerContext);
    }
  }

  emitDestroy() {
    end(this[kLife]);
    return this;
  }

  asyncId() {
    return this[kLife].id;
  }

  triggerAsyncId() {
    return this[kLife].trigger;
  }

  bind(fn, thisArg) {
    validateFunction(fn, 'fn');
    const resource = this;
    function bound(...args) {
      return resource.runInAsyncScope(fn, thisArg === undefined ? this : thisArg, ...args);
    }
    return Object.defineProperty(bound, 'length', { value: fn.length });
  }

  static bind(fn, type, thisArg) {
    return new AsyncResource(type || fn?.name || 'bound-anonymous-fn').bind(fn, thisArg);
  }
}

module.exports = { AsyncResource };

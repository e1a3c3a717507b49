// AsyncResource.
const { nodeError } = require('internal/errors');
const { getAsyncContext, setAsyncContext } = require('internal/runtime');
const { validateFunction, validateString } = require('internal/validators');

const kContext = Symbol('context');
const kAsyncId = Symbol('asyncId');
const kTriggerAsyncId = Symbol('triggerAsyncId');

let lastAsyncId = 1;
let current;

class AsyncResource {
  constructor(type, options = {}) {
    validateString(type, 'type');
    let trigger = typeof options === 'number' ? options : options.triggerAsyncId;
    if (trigger === undefined) trigger = current?.[kAsyncId] ?? 0;
    if (!Number.isSafeInteger(trigger) || trigger < -1) {
      throw nodeError(RangeError, 'ERR_INVALID_ASYNC_ID', `Invalid triggerAsyncId value: ${trigger}`);
    }
    this[kContext] = getAsyncContext();
    this[kAsyncId] = ++lastAsyncId;
    this[kTriggerAsyncId] = trigger;
  }

  runInAsyncScope(fn, thisArg, ...args) {
    const outerContext = getAsyncContext();
    const outerResource = current;
    setAsyncContext(this[kContext]);
    current = this;
    try {
      return Reflect.apply(fn, thisArg, args);
    } finally {
      current = outerResource;
      setAsyncContext(outerContext);
    }
  }

  emitDestroy() {
    return this;
  }

  asyncId() {
    return this[kAsyncId];
  }

  triggerAsyncId() {
    return this[kTriggerAsyncId];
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

module.exports = { AsyncResource, currentResource: () => current };

// require('async_hooks').
const { nodeError } = require('internal/errors');
const { current, setHooks } = require('./lifetimes.js');
const { AsyncResource } = require('./resource.js');
const { AsyncLocalStorage } = require('./storage.js');

const HOOK_NAMES = ['init', 'before', 'after', 'destroy', 'promiseResolve'];

class AsyncHook {
  #entry = { owner: this, callbacks: {} };

  constructor(options) {
    for (const name of HOOK_NAMES) {
      const callback = options[name];
      if (callback !== undefined && typeof callback !== 'function') {
        throw nodeError(TypeError, 'ERR_ASYNC_CALLBACK', `hook.${name} must be a function`);
      }
      this.#entry.callbacks[name] = callback;
    }
  }

  enable() {
    const { watchCallbacks, watchPromises } = require('./watch.js');
    watchCallbacks();
    watchPromises();
    setHooks((hooks) => (hooks.includes(this.#entry) ? hooks : [...hooks, this.#entry]));
    return this;
  }

  disable() {
    setHooks((hooks) => hooks.filter((entry) => entry !== this.#entry));
    return this;
  }
}

function execution() {
  require('./watch.js').watchCallbacks();
  return current();
}

module.exports = {
  AsyncLocalStorage,
  AsyncResource,
  createHook: (options) => new AsyncHook(options),
  executionAsyncId: () => execution().id,
  triggerAsyncId: () => execution().trigger,
  executionAsyncResource: () => execution().resource,
};

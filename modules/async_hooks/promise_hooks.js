// v8.promiseHooks.
const { invalidArgType } = require('internal/errors');

// A list is replaced, never changed, so that a hook may stop itself.
const hooks = { init: [], before: [], after: [], settled: [] };
let isWatching = false;

function emit(name, promise, parent) {
  const errors = [];
  for (const { hook } of hooks[name]) {
    try {
      if (name === 'init') hook(promise, parent);
      else hook(promise);
    } catch (error) {
      errors.push(error);
    }
  }
  for (const error of errors) binding.uncaught(error);
}

function validateHook(hook, name) {
  if (typeof hook !== 'function' || hook[Symbol.toStringTag]?.startsWith('Async')) {
    throw invalidArgType(`${name}Hook`, 'function', hook);
  }
}

function add(name, hook) {
  validateHook(hook, name);
  if (!isWatching) {
    isWatching = true;
    binding.watchPromises({
      init: (promise, parent) => emit('init', promise, parent),
      before: (promise) => emit('before', promise),
      after: (promise) => emit('after', promise),
      settled: (promise) => emit('settled', promise),
    });
  }
  const entry = { hook };
  hooks[name] = [...hooks[name], entry];
  return function stop() {
    hooks[name] = hooks[name].filter((other) => other !== entry);
  };
}

exports.promiseHooks = {
  createHook(callbacks = {}) {
    const stops = Object.keys(hooks)
      .filter((name) => callbacks[name])
      .map((name) => add(name, callbacks[name]));
    return () => stops.forEach((stop) => stop());
  },
  onInit: (hook) => add('init', hook),
  onBefore: (hook) => add('before', hook),
  onAfter: (hook) => add('after', hook),
  onSettled: (hook) => add('settled', hook),
};

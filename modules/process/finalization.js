// process.finalization.
const { validateFunction, validateObject } = require('internal/validators');

const { process } = binding;
const registered = { exit: [], beforeExit: [] };

// Apart from register(), where the closure would keep the target alive along with `event`.
function finalizeOn(event) {
  process.once(event, () => finalize(event));
}

function register(event, target, callback) {
  if (typeof target !== 'function' && !Array.isArray(target)) validateObject(target, 'obj');
  validateFunction(callback, 'fn');
  if (registered[event].length === 0) finalizeOn(event);
  registered[event].push({ reference: new WeakRef(target), callback });
}

function finalize(event) {
  for (const { reference, callback } of registered[event].splice(0)) {
    const target = reference.deref();
    if (target !== undefined) callback(target, event);
  }
}

exports.finalization = {
  register: (target, callback) => register('exit', target, callback),
  registerBeforeExit: (target, callback) => register('beforeExit', target, callback),
  unregister(target) {
    for (const event of Object.keys(registered)) {
      registered[event] = registered[event].filter(({ reference }) => reference.deref() !== target);
    }
  },
};

// util.callbackify().
const { nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateFunction } = require('internal/validators');

// A callback could not tell a falsy reason from success.
function asError(reason) {
  if (reason) return reason;
  return Object.assign(nodeError(Error, 'ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value'), {
    reason,
  });
}

function callbackify(original) {
  validateFunction(original, 'original');
  function callbackified(...args) {
    const callback = validateFunction(args.pop(), 'last argument').bind(this);
    Reflect.apply(original, this, args).then(
      (value) => nextTick(callback, null, value),
      (reason) => nextTick(callback, asError(reason)),
    );
  }
  const descriptors = Object.getOwnPropertyDescriptors(original);
  if (typeof descriptors.length?.value === 'number') descriptors.length.value += 1;
  if (typeof descriptors.name?.value === 'string') descriptors.name.value += 'Callbackified';
  return Object.defineProperties(callbackified, descriptors);
}

module.exports = { callbackify };

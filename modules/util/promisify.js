// util.promisify().
const { deprecate } = require('internal/runtime');
const { validateFunction } = require('internal/validators');

const custom = Symbol.for('nodejs.util.promisify.custom');

function markAsPromisified(fn) {
  return Object.defineProperty(fn, custom, { __proto__: null, value: fn, configurable: true });
}

function promisify(original) {
  validateFunction(original, 'original');
  if (original[custom]) return markAsPromisified(validateFunction(original[custom], 'util.promisify.custom'));

  function promisified(...args) {
    return new Promise((resolve, reject) => {
      args.push((error, result) => (error ? reject(error) : resolve(result)));
      if (Reflect.apply(original, this, args) instanceof Promise) {
        deprecate('Calling promisify on a function that returns a Promise is likely a mistake.', 'DEP0174');
      }
    });
  }
  Object.setPrototypeOf(promisified, Object.getPrototypeOf(original));
  return Object.defineProperties(markAsPromisified(promisified), Object.getOwnPropertyDescriptors(original));
}
promisify.custom = custom;

module.exports = { promisify };

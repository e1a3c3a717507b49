// util.deprecate().
const { validateString } = require('internal/validators');

const warnedCodes = new Set();

function deprecate(fn, message, code, { modifyPrototype = true } = {}) {
  if (code !== undefined) validateString(code, 'code');
  let warned = false;
  function deprecated(...args) {
    const process = require('process');
    if (!warned && !process.noDeprecation) {
      warned = true;
      if (!warnedCodes.has(code)) process.emitWarning(message, 'DeprecationWarning', code, deprecated);
      if (code !== undefined) warnedCodes.add(code);
    }
    return new.target ? Reflect.construct(fn, args, new.target) : Reflect.apply(fn, this, args);
  }
  if (modifyPrototype) {
    Object.setPrototypeOf(deprecated, fn);
    if (fn.prototype) deprecated.prototype = fn.prototype;
    Object.defineProperty(deprecated, 'length', { __proto__: null, value: fn.length });
  }
  return deprecated;
}

module.exports = { deprecate };

// For the parts of Node that minijs lacks.
const { notSupported } = require('internal/errors');

// Makes exports that throw when called or constructed. They can still be subclassed.
module.exports = function refuse(moduleName, names) {
  const refusals = {};
  for (const name of names.trim().split(/\s+/)) {
    refusals[name] = function () {
      throw notSupported(`${moduleName}.${name}`);
    };
    Object.defineProperty(refusals[name], 'name', { value: name });
  }
  return refusals;
};

// Deprecated and undocumented functions that old packages still call.
const { errnoError } = require('internal/errors');
const { deprecate } = require('./deprecate.js');

function extend(target, source) {
  if (source !== null && typeof source === 'object') {
    for (const key of Object.keys(source).reverse()) target[key] = source[key];
  }
  return target;
}

function _exceptionWithHostPort(errno, syscall, address, port, local) {
  const remote = port > 0 ? `${address}:${port}` : address;
  const error = errnoError(errno, syscall, local ? `${remote} - Local (${local})` : remote);
  return Object.assign(error, port ? { address, port } : { address });
}

module.exports = {
  isArray: deprecate(
    Array.isArray,
    'The `util.isArray` API is deprecated. Please use `Array.isArray()` instead.',
    'DEP0044',
  ),
  _extend: deprecate(extend, 'The `util._extend` API is deprecated. Please use Object.assign() instead.', 'DEP0060'),
  _errnoException: errnoError,
  _exceptionWithHostPort,
};

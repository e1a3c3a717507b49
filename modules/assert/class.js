// assert.Assert: the assertions, with options of their own.
const { nodeError } = require('internal/errors');
const { validateOneOf } = require('internal/validators');
const { AssertionError } = require('./error.js');
const { OPTIONS } = require('./common.js');
const { methods, STRICT_ALIASES } = require('./methods.js');

function Assert(options) {
  if (new.target === undefined) {
    throw nodeError(
      TypeError,
      'ERR_CONSTRUCT_CALL_REQUIRED',
      'Class constructor Assert cannot be invoked without `new`',
    );
  }
  const { diff = 'simple', strict = true, skipPrototype = false } = options ?? {};
  validateOneOf(diff, 'options.diff', ['simple', 'full']);
  Object.defineProperty(this, OPTIONS, { __proto__: null, value: { diff, skipPrototype } });
  Object.assign(this, { AssertionError }, strict && STRICT_ALIASES);
}
Object.assign(Assert.prototype, methods);

module.exports = { Assert };

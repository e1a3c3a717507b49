// t.assert: assertions that count towards the test's plan.
const { validateFunction, validateString } = require('internal/validators');
const { methods } = require('../assert/shared.js');

const registered = new Map();

function register(name, fn) {
  registered.set(validateString(name, 'name'), validateFunction(fn, 'fn'));
}

const SNAPSHOT_METHODS = {
  snapshot(value, options) {
    require('./snapshot.js').snapshot(this, value, options);
  },
  fileSnapshot(value, path, options) {
    require('./snapshot.js').fileSnapshot(value, path, options);
  },
};

function assertionsFor(test) {
  const assert = { __proto__: null };
  for (const [name, assertion] of [...Object.entries({ ...methods, ...SNAPSHOT_METHODS }), ...registered]) {
    assert[name] = (...args) => {
      test.plan?.count();
      return Reflect.apply(assertion, test.context, args);
    };
  }
  return assert;
}

module.exports = { assertionsFor, register };

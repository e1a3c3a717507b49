// The assertions. Everything that words a failure loads only when one happens.
const { invalidArgType, missingArgs } = require('internal/errors');
const { isDeepEqual } = require('../util/shared.js');
const { OPTIONS } = require('./common.js');

const failures = () => require('./failures.js');
const exceptions = () => require('./exceptions.js');
const not = (holds) => (actual, expected, self) => !holds(actual, expected, self);

// eslint-disable-next-line eqeqeq -- this is what assert.equal means
const looselyEqual = (actual, expected) => actual == expected || Object.is(actual, expected);
const looselyDeepEqual = (actual, expected) => isDeepEqual(actual, expected, 'loose');
const strictlyDeepEqual = (actual, expected, self) =>
  isDeepEqual(actual, expected, self?.[OPTIONS]?.skipPrototype ? 'skipPrototype' : 'strict');

const methods = {
  ok(...args) {
    if (!args[0]) failures().failFalsy(this, methods.ok, args);
  },
  fail(...args) {
    failures().failOutright(this, methods.fail, args);
  },
  ifError(value) {
    if (value !== null && value !== undefined) failures().failUnwanted(this, methods.ifError, value);
  },
  throws(fn, ...args) {
    exceptions().expectSome(this, methods.throws, exceptions().outcomeOfCall(fn), ...args);
  },
  doesNotThrow(fn, ...args) {
    exceptions().expectNone(this, methods.doesNotThrow, exceptions().outcomeOfCall(fn), ...args);
  },
  async rejects(promiseFn, ...args) {
    exceptions().expectSome(this, methods.rejects, await exceptions().outcomeOfPromise(promiseFn), ...args);
  },
  async doesNotReject(promiseFn, ...args) {
    exceptions().expectNone(this, methods.doesNotReject, await exceptions().outcomeOfPromise(promiseFn), ...args);
  },
};

function addComparison(name, holds, operator = name) {
  methods[name] = {
    [name](actual, expected, message) {
      if (arguments.length < 2) throw missingArgs('actual', 'expected');
      if (!holds(actual, expected, this)) failures().fail(this, methods[name], { actual, expected, message, operator });
    },
  }[name];
}

addComparison('equal', looselyEqual, '==');
addComparison('notEqual', not(looselyEqual), '!=');
addComparison('deepEqual', looselyDeepEqual);
addComparison('notDeepEqual', not(looselyDeepEqual));
addComparison('deepStrictEqual', strictlyDeepEqual);
addComparison('notDeepStrictEqual', not(strictlyDeepEqual));
addComparison('strictEqual', Object.is);
addComparison('notStrictEqual', not(Object.is));
addComparison('partialDeepStrictEqual', (actual, expected) => isDeepEqual(actual, expected, 'partial'));

function addMatch(name, wanted) {
  methods[name] = {
    [name](string, regexp, message) {
      if (!(regexp instanceof RegExp)) throw invalidArgType('regexp', 'RegExp', regexp);
      if (typeof string !== 'string' || (regexp.exec(string) !== null) !== wanted) {
        failures().failMatch(this, methods[name], string, regexp, message);
      }
    },
  }[name];
}

addMatch('match', true);
addMatch('doesNotMatch', false);

const STRICT_ALIASES = {
  equal: methods.strictEqual,
  notEqual: methods.notStrictEqual,
  deepEqual: methods.deepStrictEqual,
  notDeepEqual: methods.notDeepStrictEqual,
};

module.exports = { methods, STRICT_ALIASES };

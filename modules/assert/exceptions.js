// assert.throws, assert.rejects and their opposites. An outcome is { error }, or null for success.
const { describeType, invalidArgType, invalidArgValue, nodeError } = require('internal/errors');
const { validateFunction } = require('internal/validators');
const { isDeepEqual } = require('../util/shared.js');
const { matchesPattern } = require('./common.js');

const mismatches = () => require('./mismatches.js');
const isThenable = (value) =>
  typeof value === 'object' && typeof value?.then === 'function' && typeof value.catch === 'function';
const isErrorClass = (fn) => fn === Error || Object.prototype.isPrototypeOf.call(Error, fn);
const isInstance = (error, fn) => fn.prototype !== undefined && error instanceof fn;

function outcomeOfCall(fn) {
  validateFunction(fn, 'fn');
  try {
    fn();
    return null;
  } catch (error) {
    return { error };
  }
}

async function outcomeOfPromise(promiseFn) {
  const isFunction = typeof promiseFn === 'function';
  const promise = isFunction ? promiseFn() : promiseFn;
  if (!isThenable(promise)) {
    if (!isFunction) throw invalidArgType('promiseFn', ['Function', 'Promise'], promiseFn);
    const message = `Expected instance of Promise to be returned from the "promiseFn" function but got ${describeType(promise)}.`;
    throw nodeError(TypeError, 'ERR_INVALID_RETURN_VALUE', message);
  }
  try {
    await promise;
    return null;
  } catch (error) {
    return { error };
  }
}

function expectSome(self, assertion, outcome, ...args) {
  let [expected, message] = args;
  if (typeof expected === 'string' && args.length === 1) {
    if (outcome) refuseAmbiguous(outcome.error, expected);
    [expected, message] = [undefined, expected];
  } else if (expected !== undefined && expected !== null && Object(expected) !== expected) {
    throw invalidArgType('error', ['Object', 'Error', 'Function', 'RegExp'], expected);
  }
  const check = { self, assertion, actual: outcome?.error, expected, message };
  if (!outcome) throw mismatches().missing(check);
  if (expected instanceof RegExp) checkText(check);
  else if (typeof expected === 'function') checkWithFunction(check);
  else if (expected) checkProperties(check);
}

// The second argument was probably meant to be matched, which a string never is.
function refuseAmbiguous(error, message) {
  const isObject = typeof error === 'object' && error !== null;
  if ((isObject ? error.message : error) !== message) return;
  const subject = isObject ? 'error message' : 'error';
  const text = `The "error/message" argument is ambiguous. The ${subject} "${message}" is identical to the message.`;
  throw nodeError(TypeError, 'ERR_AMBIGUOUS_ARGUMENT', text);
}

function checkText(check) {
  if (check.expected.exec(String(check.actual)) === null) throw mismatches().wrongText(check);
}

function checkWithFunction(check) {
  const { actual, expected } = check;
  if (isInstance(actual, expected)) return;
  if (isErrorClass(expected)) throw mismatches().wrongClass(check);
  const verdict = expected.call({}, actual);
  if (verdict !== true) throw mismatches().refused(check, verdict);
}

function checkProperties(check) {
  const { actual, expected } = check;
  if (typeof actual !== 'object' || actual === null) throw mismatches().notAnObject(check);
  const keys = Object.keys(expected);
  if (expected instanceof Error) keys.push('name', 'message');
  if (keys.length === 0) throw invalidArgValue('error', expected, 'may not be an empty object');
  for (const key of keys) {
    if (
      !matchesPattern(actual[key], expected[key]) &&
      !(key in actual && isDeepEqual(actual[key], expected[key], 'strict'))
    ) {
      throw mismatches().wrongProperties(check, keys);
    }
  }
}

function expectNone(self, assertion, outcome, expected, message) {
  if (!outcome) return;
  if (typeof expected === 'string') [expected, message] = [undefined, expected];
  const actual = outcome.error;
  throw !expected || isUnwanted(actual, expected)
    ? mismatches().unwanted({ self, assertion, actual, expected, message })
    : actual;
}

function isUnwanted(error, expected) {
  if (expected instanceof RegExp) return expected.exec(String(error)) !== null;
  if (typeof expected !== 'function') throw invalidArgType('expected', ['Function', 'RegExp'], expected);
  return isInstance(error, expected) || (!isErrorClass(expected) && expected.call({}, error) === true);
}

module.exports = { outcomeOfCall, outcomeOfPromise, expectSome, expectNone };

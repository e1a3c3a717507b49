// The errors for an exception that was not as expected. Each takes a check from exceptions.js.
const { inspect } = require('internal/inspect');
const { isError } = require('./error.js');
const { matchesPattern } = require('./common.js');
const { describeMismatch, makeError } = require('./failures.js');
const { describeFailure } = require('./messages.js');

const nounFor = (assertion) => (/reject/i.test(assertion.name) ? 'rejection' : 'exception');
const ending = (message) => (message ? `: ${message}` : '.');

function errorWith({ self, assertion, actual, expected }, message, generated) {
  return makeError(self, assertion, { actual, expected, message, generated });
}

const errorOr = (check, fallback) => errorWith(check, check.message || fallback, !check.message);

function missing(check) {
  const name = check.expected?.name ? ` (${check.expected.name})` : '';
  return errorWith(check, `Missing expected ${nounFor(check.assertion)}${name}${ending(check.message)}`);
}

function unwanted(check) {
  const { assertion, actual, message } = check;
  return errorWith(check, `Got unwanted ${nounFor(assertion)}${ending(message)}\nActual message: "${actual?.message}"`);
}

function wrongText(check) {
  return errorOr(check, describeMismatch(check.expected, String(check.actual), true));
}

function wrongClass(check) {
  const { actual, expected } = check;
  let received = `"${inspect(actual, { depth: -1 })}"`;
  if (isError(actual)) {
    const name = actual.constructor?.name || actual.name;
    received = name === expected.name ? 'an error with identical name but a different prototype.' : `"${name}"`;
    if (actual.message) received += `\n\nError message:\n\n${actual.message}`;
  }
  return errorOr(check, `The error is expected to be an instance of "${expected.name}". Received ${received}`);
}

function refused(check, verdict) {
  const { actual, expected } = check;
  const name = expected.name ? `"${expected.name}" ` : '';
  const caught = isError(actual) ? `\n\nCaught error:\n\n${actual}` : '';
  return errorOr(
    check,
    `The ${name}validation function is expected to return "true". Received ${inspect(verdict)}${caught}`,
  );
}

function notAnObject(check) {
  return errorWith(check, describeFailure({ ...check, operator: 'deepStrictEqual' }), !check.message);
}

// Holds just the properties that were asked about.
class Comparison {}

function wrongProperties(check, keys) {
  const [actual, expected] = [new Comparison(), new Comparison()];
  for (const key of keys) {
    if (key in check.actual) actual[key] = check.actual[key];
    expected[key] = matchesPattern(actual[key], check.expected[key]) ? actual[key] : check.expected[key];
  }
  return errorOr(check, describeFailure({ actual, expected, operator: 'deepStrictEqual' }));
}

module.exports = { missing, unwanted, wrongText, wrongClass, refused, notAnObject, wrongProperties };

// Each function throws. `self` is the receiver of `assertion`, where the stack starts.
const { inspect } = require('internal/inspect');
const { deprecate } = require('internal/runtime');
const { AssertionError, isError } = require('./error.js');
const { OPTIONS } = require('./common.js');

function makeError(self, assertion, { generated, ...details }) {
  const error = new AssertionError({
    operator: assertion.name,
    ...details,
    stackStartFn: assertion,
    diff: self?.[OPTIONS]?.diff,
  });
  if (generated) error.generatedMessage = true;
  return error;
}

// `fallback` stands in for a missing message. A message that is an error is thrown as it is.
function fail(self, assertion, { message, fallback, ...details }) {
  if (isError(message)) throw message;
  throw makeError(self, assertion, { ...details, message: message ?? fallback, generated: (message ?? null) === null });
}

function failFalsy(self, assertion, args) {
  const call = args.length > 0 && binding.callerSource();
  let fallback = call ? `The expression evaluated to a falsy value:\n\n  ${call}\n` : undefined;
  if (args.length === 0) fallback = 'No value argument passed to `assert.ok()`';
  fail(self, assertion, { actual: args[0], expected: true, message: args[1], fallback, operator: '==' });
}

function failOutright(self, assertion, args) {
  if (args.length < 2) fail(self, assertion, { message: args[0], fallback: 'Failed' });
  deprecate(
    'assert.fail() with more than one argument is deprecated. Please use assert.strictEqual() instead or only pass a message.',
    'DEP0094',
  );
  const [actual, expected, message, operator = args.length === 2 ? '!=' : 'fail', stackStart = assertion] = args;
  fail(self, stackStart, { actual, expected, message, operator });
}

function failUnwanted(self, assertion, value) {
  const described = typeof value.message === 'string' ? value.message || value.constructor?.name : inspect(value);
  const message = `ifError got unwanted exception: ${described}`;
  const error = makeError(self, assertion, { actual: value, expected: null, message });

  // The frames of the original error say where the trouble began.
  const original = typeof value.stack === 'string' ? value.stack.match(/^ {4}at .*/gm) : null;
  if (original)
    error.stack = [...error.stack.split('\n').filter((line) => !original.includes(line)), ...original].join('\n');
  throw error;
}

function describeMismatch(regexp, input, wanted) {
  const problem = wanted ? 'did not match' : 'was expected to not match';
  return `The input ${problem} the regular expression ${inspect(regexp)}. Input:\n\n${inspect(input)}\n`;
}

function failMatch(self, assertion, input, regexp, message) {
  const fallback =
    typeof input === 'string'
      ? describeMismatch(regexp, input, assertion.name === 'match')
      : `The "string" argument must be of type string. Received type ${typeof input} (${inspect(input)})`;
  fail(self, assertion, { actual: input, expected: regexp, message: message || undefined, fallback });
}

module.exports = { makeError, describeMismatch, fail, failFalsy, failOutright, failUnwanted, failMatch };

// Words a failed comparison.
const { inspect } = require('internal/inspect');

const SHORT_VALUE = 5;
const MAX_LINES = 50;
const KEPT_LINES = 46;
const MAX_CHARACTERS = 512;

const DIFF_HEADINGS = {
  __proto__: null,
  strictEqual: 'Expected values to be strictly equal:',
  deepStrictEqual: 'Expected values to be strictly deep-equal:',
  partialDeepStrictEqual: 'Expected values to be partially and strictly deep-equal:',
};

const hasIdentity = (value) => Object(value) === value;

// One item to a line, in a fixed order, is what makes a diff readable.
function show(value) {
  return inspect(value, {
    compact: false,
    sorted: true,
    depth: 1000,
    maxArrayLength: Infinity,
    getters: true,
    customInspect: false,
    showHidden: false,
    showProxy: false,
  });
}

// Two errors always differ in their stacks, which is never the point.
function withoutStack(error) {
  if (!(error instanceof Error)) return error;
  const copy = Object.assign(Object.create(Object.getPrototypeOf(error)), error);
  Object.defineProperty(copy, 'message', { __proto__: null, value: error.message });
  if (Object.hasOwn(error, 'cause'))
    Object.defineProperty(copy, 'cause', { __proto__: null, value: withoutStack(error.cause) });
  return copy;
}

function describeFailure({ actual, expected, operator, message, diff }) {
  const hasDiff = typeof operator === 'string' && operator in DIFF_HEADINGS;
  if (!hasDiff && message !== undefined && message !== null) return String(message);
  if (actual instanceof Error && expected instanceof Error) [actual, expected] = [actual, expected].map(withoutStack);
  const full = diff === 'full';

  if (hasDiff) {
    const byReference =
      operator === 'strictEqual' && hasIdentity(actual) && typeof actual === typeof expected && expected !== null;
    return require('./diff.js').describeDifference({
      actual,
      expected,
      shown: [show(actual), show(expected)],
      heading: byReference ? 'Expected "actual" to be reference-equal to "expected":' : DIFF_HEADINGS[operator],
      message: message ? String(message) : undefined,
      full,
      partial: operator === 'partialDeepStrictEqual',
    });
  }
  if (operator === 'notStrictEqual' || operator === 'notDeepStrictEqual')
    return describeSameness(actual, operator, full);
  return describePair(show(actual), show(expected), operator, full);
}

function describeSameness(value, operator, full) {
  let heading = 'Expected "actual" not to be strictly deep-equal to:';
  if (operator === 'notStrictEqual') {
    heading = hasIdentity(value)
      ? 'Expected "actual" not to be reference-equal to "expected":'
      : 'Expected "actual" to be strictly unequal to:';
  }
  const lines = show(value).split('\n');
  if (lines.length === 1) return heading + (lines[0].length > SHORT_VALUE ? '\n\n' : ' ') + lines[0];
  const kept = lines.length > MAX_LINES && !full ? [...lines.slice(0, KEPT_LINES), '...'] : lines;
  return `${heading}\n\n${kept.join('\n')}\n`;
}

function describePair(actual, expected, operator, full) {
  const cut = (text, limit = MAX_CHARACTERS) =>
    text.length > limit && !full ? `${text.slice(0, limit - 3)}...` : text;
  if (operator === 'deepEqual') {
    return `Expected values to be loosely deep-equal:\n\n${cut(actual)}\n\nshould loosely deep-equal\n\n${cut(expected)}`;
  }
  if (operator !== 'notDeepEqual') return `${cut(actual)} ${operator} ${cut(expected)}`;
  if (actual === expected)
    return `Expected "actual" not to be loosely deep-equal to:\n\n${cut(actual, 2 * MAX_CHARACTERS)}`;
  return `Expected values not to be loosely deep-equal:\n\n${cut(actual)}\n\nshould not loosely deep-equal\n\n${cut(expected)}`;
}

module.exports = { describeFailure };

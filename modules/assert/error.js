// AssertionError.
const { inspect } = require('internal/inspect');
const { validateObject } = require('internal/validators');
const { isNativeError } = require('util/types');

const SHOWN_LINES = 10;
const LONG_STRING = 512;

const isError = (value) => isNativeError(value) || value instanceof Error;

function setHidden(object, key, value) {
  Object.defineProperty(object, key, { __proto__: null, value, writable: true, configurable: true });
}

function abridge(value) {
  if (typeof value !== 'string') return value;
  const lines = value.split('\n', SHOWN_LINES + 1);
  if (lines.length > SHOWN_LINES) return `${lines.slice(0, SHOWN_LINES).join('\n')}\n...`;
  return value.length > LONG_STRING ? `${value.slice(LONG_STRING)}...` : value; // Node, too, drops the start
}

class AssertionError extends Error {
  constructor(options) {
    const { actual, expected, operator, message, details, diff = 'simple' } = validateObject(options, 'options');
    super(require('./messages.js').describeFailure(options));
    this.generatedMessage = !message;
    setHidden(this, 'name', 'AssertionError [ERR_ASSERTION]');
    Object.assign(this, { code: 'ERR_ASSERTION', actual, expected, operator });
    details?.forEach((detail, index) => {
      for (const key of ['message', 'actual', 'expected', 'operator']) this[`${key} ${index}`] = detail[key];
      this[`stack trace ${index}`] = detail.stack;
    });
    this.diff = diff;

    // The stack shows the code, and the name does not.
    Error.captureStackTrace(this, options.stackStartFn ?? options.stackStartFunction ?? new.target);
    void this.stack;
    this.name = 'AssertionError';
  }

  toString() {
    return `${this.name} [${this.code}]: ${this.message}`;
  }

  // The message already shows both values in full.
  [inspect.custom](depth, options) {
    const { actual, expected } = this;
    Object.assign(this, { actual: abridge(actual), expected: abridge(expected) });
    try {
      return inspect(this, { ...options, customInspect: false, depth: 0 });
    } finally {
      Object.assign(this, { actual, expected });
    }
  }
}

module.exports = { AssertionError, isError };

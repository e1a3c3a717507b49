// What the checks share with the files that word their failures.

// An instance of Assert keeps its options under this key.
const OPTIONS = Symbol('options');

function matchesPattern(value, pattern) {
  return typeof value === 'string' && pattern instanceof RegExp && pattern.exec(value) !== null;
}

module.exports = { OPTIONS, matchesPattern };

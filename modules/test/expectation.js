// The expectFailure option: true, a label, what assert.throws takes, or { label, match }.
const { causeOf, failure } = require('./failure.js');

function partsOf(option) {
  if (option === true || typeof option === 'string') return { label: option };
  const isPlain = Object.getPrototypeOf(option) === Object.prototype;
  const hasParts = isPlain && Object.keys(option).every((key) => key === 'label' || key === 'match');
  return hasParts ? { label: option.label ?? true, match: option.match } : { label: true, match: option };
}

// Returns the test's failure in the light of what was expected.
function judge(option, actual) {
  if (!actual) return failure('expectedFailure', 'test was expected to fail but passed');
  try {
    require('assert').throws(() => {
      throw causeOf(actual);
    }, partsOf(option).match);
  } catch (mismatch) {
    return failure('testCodeFailure', mismatch, 'The test failed, but the error did not match the expected validation');
  }
}

module.exports = { judge, labelOf: (option) => partsOf(option).label };

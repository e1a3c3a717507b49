// util.diff().
const { validateString } = require('internal/validators');

function itemsOf(side, name) {
  if (!Array.isArray(side)) return validateString(side, name).split('');
  return Array.from(side, (item, index) => validateString(item, `${name}[${index}]`));
}

function diff(actual, expected) {
  return actual === expected ? [] : binding.diffItems(itemsOf(actual, 'actual'), itemsOf(expected, 'expected'));
}

module.exports = { diff };

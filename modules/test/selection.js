// Which tests run: `only`, and the name and skip patterns.

function namesOf(test) {
  return test.parent?.parent ? [...namesOf(test.parent), test.name] : [test.name];
}

// By its own name, or by that with the names of its ancestors before it.
function matches(test, patterns) {
  const texts = [test.name, namesOf(test).join(' ')];
  return patterns.some((pattern) => texts.some((text) => text.search(pattern) >= 0));
}

const matchesAbove = (test, patterns) =>
  test.parent !== undefined && (matches(test, patterns) || matchesAbove(test.parent, patterns));

function passesPatterns(test, settings) {
  const { namePatterns, skipPatterns } = settings;
  if (skipPatterns.length > 0 && matches(test, skipPatterns)) return false;
  if (namePatterns.length === 0 || matchesAbove(test, namePatterns)) return true;
  return test.waiting.some((child) => passesPatterns(child, settings));
}

function passesOnly(test, { only, heedsOnly }) {
  const { parent } = test;
  const isNarrowed = parent.runsOnly || parent.hasOnlyBelow || (only && !parent.parent);
  return !heedsOnly || !isNarrowed || test.only || test.hasOnlyBelow;
}

const isSelected = (test, settings) =>
  test.isAlwaysSelected || (passesOnly(test, settings) && passesPatterns(test, settings));

module.exports = { isSelected };

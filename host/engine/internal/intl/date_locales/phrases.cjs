// The tables of relative times and of lists, for generate.cjs. {0} stands for a number.
const STYLES = ['long', 'short', 'narrow'];
const UNITS = ['second', 'minute', 'hour', 'day', 'week', 'month', 'quarter', 'year'];
/** Between them, these have every plural form of every locale. */
const SAMPLES = [0, 1, 2, 5, 20, 1.5, 1e6];

const tableOf = (keys, make) => Object.fromEntries(keys.map((key) => [key, make(key)]));

/** By plural form. One that reads as `other` does is left out. */
function countedPatterns(tag, style, unit, sign) {
  const format = new Intl.RelativeTimeFormat(tag, { style });
  const patterns = {};
  for (const count of SAMPLES) {
    const pieces = format.formatToParts(sign * count, unit).map((part) => (part.unit ? '{0}' : part.value));
    patterns[new Intl.PluralRules(tag).select(count)] = pieces.join('').replace(/(\{0\})+/, '{0}');
  }
  return Object.fromEntries(
    Object.entries(patterns).filter(([form, pattern]) => form === 'other' || pattern !== patterns.other),
  );
}

/** Words such as "yesterday", by their distance from now. */
function idioms(tag, style, unit) {
  const format = new Intl.RelativeTimeFormat(tag, { style, numeric: 'auto' });
  const isIdiom = (distance) => !format.formatToParts(distance, unit).some((part) => part.unit);
  return tableOf([-2, -1, 0, 1, 2].filter(isIdiom), (distance) => format.format(distance, unit));
}

exports.relativeTimesOf = (tag) =>
  tableOf(STYLES, (style) =>
    tableOf(UNITS, (unit) => ({
      past: countedPatterns(tag, style, unit, -1),
      future: countedPatterns(tag, style, unit, 1),
      idioms: idioms(tag, style, unit),
    })),
  );

/** What stands between two items, and between the first, the middle and the last pair of more. */
exports.separatorsOf = (tag) =>
  tableOf(['conjunction', 'disjunction', 'unit'], (type) =>
    tableOf(STYLES, (style) => {
      const between = (count) => new Intl.ListFormat(tag, { type, style }).format(Array(count).fill('#')).split('#');
      return [...between(2).slice(1, -1), ...between(4).slice(1, -1)];
    }),
  );

// Finding the pattern for a set of date and time fields. date_locales/generate.cjs explains the notation.
const { AXES, positionIn } = require('date_keys.js');

const { parse } = JSON;
const { files } = parse(binding.dateLocale('index'));
const loaded = { __proto__: null };

exports.covers = (tag) => Object.hasOwn(files, tag);
exports.localeOf = (tag) => (loaded[files[tag]] ??= parse(binding.dateLocale(files[tag])));

/** Returns '' for fields that the tables lack. */
exports.patternFor = (fields, { dateStyle, timeStyle, hourCycle }, locale) => {
  const lookUp = (table, axes, key) => locale.patterns[table[positionIn(axes, key)]];
  const hour12 = hourCycle[1] === '1';
  if (dateStyle || timeStyle) return lookUp(locale.style, AXES.style, { hour12, dateStyle, timeStyle });

  const { era, timeZoneName, fractionalSecondDigits } = fields;
  const zone = timeZoneName && (timeZoneName === 'long' ? 'long' : 'short');
  const key = { ...fields, era: Boolean(era), hour12, zone, fraction: Boolean(fractionalSecondDigits) };
  const date = lookUp(locale.date, AXES.date, key);
  const time = lookUp(locale.time, AXES.time, key) || (zone ? '{z}' : '');
  if (!date) return era ? '' : time;
  return time ? lookUp(locale.glue, AXES.date, key).replace('{D}', date).replace('{T}', time) : date;
};

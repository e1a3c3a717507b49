// Intl.RelativeTimeFormat, in American English.
const { Options, isEnglish, joinParts, publish, resolveLocale } = require('options.js');
const { NumberFormat } = require('number_format.js');

/** [short for one, short for others, narrow] */
const UNITS = {
  __proto__: null,
  second: ['sec.', 'sec.', 's'],
  minute: ['min.', 'min.', 'm'],
  hour: ['hr.', 'hr.', 'h'],
  day: ['day', 'days', 'd'],
  week: ['wk.', 'wk.', 'w'],
  month: ['mo.', 'mo.', 'mo'],
  quarter: ['qtr.', 'qtrs.', 'q'],
  year: ['yr.', 'yr.', 'y'],
};

/** Returns the words for the previous, the current and the next unit. */
function idiomsOf(unit, style) {
  if (unit === 'second') return [undefined, 'now'];
  if (unit === 'minute' || unit === 'hour') return [undefined, `this ${unit}`];
  if (unit === 'day') return ['yesterday', 'today', 'tomorrow'];
  return ['last', 'this', 'next'].map((word) => `${word} ${style === 'long' ? unit : UNITS[unit][0]}`);
}

class RelativeTimeFormat {
  #resolved;
  #numbers = new NumberFormat();

  constructor(locales, given) {
    const options = new Options('Intl.RelativeTimeFormat', given);
    this.#resolved = {
      locale: resolveLocale('RelativeTimeFormat', locales, isEnglish).locale,
      style: options.choice('style', 'long short narrow', 'long'),
      numeric: options.choice('numeric', 'always auto', 'always'),
      numberingSystem: 'latn',
    };
  }

  resolvedOptions() {
    return { ...this.#resolved };
  }

  format(value, unit) {
    return joinParts(this.formatToParts(value, unit));
  }

  formatToParts(value, givenUnit) {
    const { style, numeric } = this.#resolved;
    value = +value;
    const unit = `${givenUnit}`.replace(/s$/, '');
    if (!Number.isFinite(value))
      throw new RangeError('Value need to be finite number for Intl.RelativeTimeFormat.prototype.format()');
    if (!UNITS[unit])
      throw new RangeError(`Invalid unit argument for Intl.RelativeTimeFormat.prototype.format() '${givenUnit}'`);
    const idiom = numeric === 'auto' && idiomsOf(unit, style)[value + 1];
    if (idiom) return [{ type: 'literal', value: idiom }];

    const digits = this.#numbers.formatToParts(Math.abs(value)).map((part) => ({ ...part, unit }));
    const isOne = joinParts(digits) === '1';
    const [one, other, narrow] = UNITS[unit];
    const name = { long: isOne ? ` ${unit}` : ` ${unit}s`, short: ` ${isOne ? one : other}`, narrow }[style];
    if (value < 0 || Object.is(value, -0)) return [...digits, { type: 'literal', value: `${name} ago` }];
    return [{ type: 'literal', value: 'in ' }, ...digits, { type: 'literal', value: name }];
  }
}

exports.RelativeTimeFormat = publish(RelativeTimeFormat, isEnglish);

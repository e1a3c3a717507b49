// Intl.RelativeTimeFormat.
const { Options, joinParts, publish, resolveLocale } = require('options.js');
const { covers, localeOf } = require('date_patterns.js');
const { NumberFormat } = require('number_format.js');
const { PluralRules } = require('plural_rules.js');

const literal = (value) => (value ? [{ type: 'literal', value }] : []);

class RelativeTimeFormat {
  #resolved;
  #numbers;
  #plurals;

  constructor(locales, given) {
    const options = new Options('Intl.RelativeTimeFormat', given);
    this.#resolved = {
      locale: resolveLocale('RelativeTimeFormat', locales, covers).locale,
      style: options.choice('style', 'long short narrow', 'long'),
      numeric: options.choice('numeric', 'always auto', 'always'),
      numberingSystem: 'latn',
    };
    this.#numbers = new NumberFormat(this.#resolved.locale);
    this.#plurals = new PluralRules(this.#resolved.locale);
  }

  resolvedOptions() {
    return { ...this.#resolved };
  }

  format(value, unit) {
    return joinParts(this.formatToParts(value, unit));
  }

  formatToParts(value, givenUnit) {
    const { locale, style, numeric } = this.#resolved;
    const units = localeOf(locale).relativeTimes[style];
    value = +value;
    const unit = `${givenUnit}`.replace(/s$/, '');
    if (!Number.isFinite(value))
      throw new RangeError('Value need to be finite number for Intl.RelativeTimeFormat.prototype.format()');
    if (!Object.hasOwn(units, unit))
      throw new RangeError(`Invalid unit argument for Intl.RelativeTimeFormat.prototype.format() '${givenUnit}'`);
    const { past, future, idioms } = units[unit];
    const idiom = numeric === 'auto' && idioms[Math.round(value * 100) / 100];
    if (idiom) return literal(idiom);

    const count = Math.abs(value);
    const patterns = value < 0 || Object.is(value, -0) ? past : future;
    const [before, after] = (patterns[this.#plurals.select(count)] ?? patterns.other).split('{0}');
    const digits = this.#numbers.formatToParts(count).map((part) => ({ ...part, unit }));
    return [...literal(before), ...digits, ...literal(after)];
  }
}

exports.RelativeTimeFormat = publish(RelativeTimeFormat, covers);

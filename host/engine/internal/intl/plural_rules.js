// Intl.PluralRules.
const { Options, publish, resolveLocale } = require('options.js');
const { covers } = require('number_locales.js');
const { readDigitOptions, round, toDecimal } = require('rounding.js');

/** Languages whose rule for whole millions is newer than x/text's data. */
const MANY_FOR_MILLIONS = ['es', 'fr', 'it', 'pt'];

class PluralRules {
  #resolved;
  #rounding;

  constructor(locales, given) {
    const { locale } = resolveLocale('PluralRules', locales, covers);
    const options = new Options('Intl.PluralRules', given);
    const type = options.choice('type', 'cardinal ordinal', 'cardinal');
    const [digits, rounding] = readDigitOptions(options, 0, 3, false);
    this.#resolved = { locale: locale === 'pt-PT' ? locale : locale.split('-')[0], type, ...digits };
    this.#rounding = rounding;
  }

  #formOf(integer, fraction) {
    const { locale, type } = this.#resolved;
    const isMillions = !fraction && integer.endsWith('000000');
    if (isMillions && type === 'cardinal' && MANY_FOR_MILLIONS.includes(locale.slice(0, 2))) return 'many';
    return binding.pluralForm(locale, type === 'ordinal', integer, fraction);
  }

  resolvedOptions() {
    const seen = [this.#formOf('1', '5'), this.#formOf('1000000', '')];
    for (let n = 0; n <= 20; n++) seen.push(this.#formOf(`${n}`, ''));
    const pluralCategories = ['zero', 'one', 'two', 'few', 'many', 'other'].filter((form) => seen.includes(form));
    return { ...this.#resolved, pluralCategories, ...this.#rounding };
  }

  select(value) {
    const decimal = toDecimal(+value);
    if (decimal.special) return 'other';
    const { integer, fraction } = round(decimal, { ...this.#resolved, ...this.#rounding });
    return this.#formOf(integer, fraction);
  }
}

exports.PluralRules = publish(PluralRules, covers);

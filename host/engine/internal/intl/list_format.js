// Intl.ListFormat.
const { Options, joinParts, publish, resolveLocale } = require('options.js');
const { covers, localeOf } = require('date_patterns.js');

/** Spanish changes "y" and "o" before a word that starts with their sound. */
function inSpanish(separator, next) {
  if (separator === ' y ' && /^(i|hi(?![ae]))/i.test(next)) return ' e ';
  return separator === ' o ' && /^(h?o|8|11( |$))/i.test(next) ? ' u ' : separator;
}

class ListFormat {
  #resolved;

  constructor(locales, given) {
    const options = new Options('Intl.ListFormat', given);
    this.#resolved = {
      locale: resolveLocale('ListFormat', locales, covers).locale,
      type: options.choice('type', 'conjunction disjunction unit', 'conjunction'),
      style: options.choice('style', 'long short narrow', 'long'),
    };
  }

  resolvedOptions() {
    return { ...this.#resolved };
  }

  format(list) {
    return joinParts(this.formatToParts(list));
  }

  formatToParts(list = []) {
    const { locale, type, style } = this.#resolved;
    const [pair, first, middle, last] = localeOf(locale).separators[type][style];
    return [...list].flatMap((value, index, { length }) => {
      if (typeof value !== 'string') throw new TypeError(`Iterable yielded ${String(value)} which is not a string`);
      const element = { type: 'element', value };
      if (index === 0) return element;
      const inner = index === 1 ? first : middle;
      const separator = length === 2 ? pair : index === length - 1 ? last : inner;
      if (!separator) return element;
      return [{ type: 'literal', value: locale.startsWith('es') ? inSpanish(separator, value) : separator }, element];
    });
  }
}

exports.ListFormat = publish(ListFormat, covers);

// Intl.ListFormat, in American English.
const { Options, isEnglish, joinParts, publish, resolveLocale } = require('options.js');

function separatorsFor({ type, style }) {
  const word = { conjunction: { long: 'and', short: '&' }[style], disjunction: 'or' }[type];
  const middle = type === 'unit' && style === 'narrow' ? ' ' : ', ';
  return word ? { middle, pair: ` ${word} `, last: `, ${word} ` } : { middle, pair: middle, last: middle };
}

class ListFormat {
  #resolved;

  constructor(locales, given) {
    const options = new Options('Intl.ListFormat', given);
    this.#resolved = {
      locale: resolveLocale('ListFormat', locales, isEnglish).locale,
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
    const { middle, pair, last } = separatorsFor(this.#resolved);
    return [...list].flatMap((value, index, { length }) => {
      if (typeof value !== 'string') throw new TypeError(`Iterable yielded ${String(value)} which is not a string`);
      const element = { type: 'element', value };
      if (index === 0) return element;
      return [{ type: 'literal', value: length === 2 ? pair : index === length - 1 ? last : middle }, element];
    });
  }
}

exports.ListFormat = publish(ListFormat, isEnglish);

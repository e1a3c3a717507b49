// Intl.Collator, and the methods of strings that take a locale.
const { Options, cachingLatest, canonicalLocales, publish, resolveLocale } = require('options.js');

const covers = (tag) => tag.split('-').length <= 2 && binding.canCollate(tag);

/** Chains comparisons, each of which looks at one more kind of difference. */
function comparerFor({ locale, sensitivity, ignorePunctuation, numeric, caseFirst }) {
  const atLevel = (level) => binding.comparer(`${locale}-u-ks-level${level}`);
  const exact = atLevel(3);
  const caseSign = caseFirst === 'upper' ? -1 : 1;
  const unaccented = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');
  const steps = [];
  if (sensitivity === 'variant' && caseSign === 1) steps.push(exact);
  else steps.push(atLevel(sensitivity === 'base' || sensitivity === 'case' ? 1 : 2));
  if (sensitivity === 'case') steps.push((a, b) => caseSign * exact(unaccented(a), unaccented(b)));
  else if (sensitivity === 'variant' && caseSign === -1) steps.push((a, b) => -exact(a, b));

  const prepare = (text) => {
    if (ignorePunctuation) text = text.replace(/[\p{P}\s]/gu, '');
    return numeric ? binding.sortableDigits(text) : text;
  };
  if (steps.length === 1 && !ignorePunctuation && !numeric) return steps[0];
  return (a, b) => {
    a = prepare(`${a}`);
    b = prepare(`${b}`);
    return steps[0](a, b) || steps[1]?.(a, b) || 0;
  };
}

class Collator {
  #resolved;
  #compare;

  constructor(locales, given) {
    const { locale, keywords } = resolveLocale('Collator', locales, covers);
    const options = new Options('Intl.Collator', given);
    this.#resolved = {
      locale,
      usage: options.choice('usage', 'sort search', 'sort'),
      sensitivity: options.choice('sensitivity', 'base accent case variant', 'variant'),
      ignorePunctuation: options.boolean('ignorePunctuation') ?? false,
      collation: 'default',
      numeric: options.boolean('numeric') ?? ['', 'true'].includes(keywords.kn),
      caseFirst: options.choice(
        'caseFirst',
        'upper lower false',
        keywords.kf ?? (locale.startsWith('da') ? 'upper' : 'false'),
      ),
    };
    this.#compare = comparerFor(this.#resolved);
  }

  resolvedOptions() {
    return { ...this.#resolved };
  }

  get compare() {
    return this.#compare;
  }
}

const comparerOf = cachingLatest((locales, options) => new Collator(locales, options).compare);

exports.Collator = publish(Collator, covers, { callable: true });

exports.localeCompare = function (other, locales, options) {
  return comparerOf(locales, options)(this, other);
};

exports.toLocaleLowerCase = function (locales) {
  return binding.changeCase(`${this}`, canonicalLocales(locales)[0] ?? 'en', false);
};

exports.toLocaleUpperCase = function (locales) {
  return binding.changeCase(`${this}`, canonicalLocales(locales)[0] ?? 'en', true);
};

// The Intl object. Each class is compiled when it is first read.
const { canonicalLocales } = require('options.js');

const hidden = (value) => ({ value, writable: true, configurable: true });
const Intl = Object.defineProperties(
  {},
  {
    getCanonicalLocales: hidden(function getCanonicalLocales(locales) {
      return canonicalLocales(locales);
    }),
    [Symbol.toStringTag]: { value: 'Intl', configurable: true },
  },
);

for (const [name, file] of Object.entries({
  DateTimeFormat: 'date_time_format.js',
  NumberFormat: 'number_format.js',
  Collator: 'collator.js',
  PluralRules: 'plural_rules.js',
  RelativeTimeFormat: 'relative_time_format.js',
  ListFormat: 'list_format.js',
  Locale: 'locale.js',
  Segmenter: 'segmenter.js',
})) {
  Object.defineProperty(Intl, name, {
    get: () => require(file)[name],
    set(value) {
      Object.defineProperty(Intl, name, hidden(value));
    },
    configurable: true,
  });
}

exports.Intl = Intl;

exports.localizeList = function (locales, options) {
  return Array.from(this, (element) => element?.toLocaleString(locales, options)).join();
};

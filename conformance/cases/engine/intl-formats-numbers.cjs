// Numbers in each covered locale, then each option, plural forms, lists and relative times.
const show = (label, make) => {
  try {
    console.log(label, make());
  } catch (error) {
    console.log(label, `${error}`);
  }
};
const LOCALES = `en en-GB en-CA en-AU en-NZ en-IE en-IN es-MX hi id ja ko th tr zh zh-TW cs da de el es fi fr fr-CA hu it
  pl pt-PT ro ru sv uk vi pt-BR nl`.split(/\s+/);
// Not the dollar or the yen: x/text's symbols for those are out of date in a few locales.
for (const locale of LOCALES) {
  const money = ['EUR', 'GBP'].map((currency) => (-1234.565).toLocaleString(locale, { style: 'currency', currency }));
  const percent = (-0.256).toLocaleString(locale, { style: 'percent' });
  console.log(locale, [(-123456789.5).toLocaleString(locale), (1234).toLocaleString(locale), percent, ...money].join(' | '));
  for (const type of ['cardinal', 'ordinal']) {
    const rules = new Intl.PluralRules(locale, { type });
    const forms = [0, 1, 2, 3, 5, 8, 11, 21, 22, 1e6, ...(type === 'cardinal' ? [1.5] : [])].map((n) => rules.select(n));
    console.log(locale, type, forms.join(), rules.resolvedOptions().pluralCategories.join());
  }
}

const VALUES = [0, -0, 1, 0.5, 2.5, -1.005, 0.000012345, 1234.5678, 999999, 1.5e9, 1e21, 12345678901234567890n, '1.10', NaN, -Infinity];
for (const options of [
  {},
  { maximumFractionDigits: 0 },
  { minimumFractionDigits: 2, maximumFractionDigits: 2 },
  { minimumIntegerDigits: 3, useGrouping: false },
  { useGrouping: 'min2' },
  { maximumSignificantDigits: 3 },
  { minimumSignificantDigits: 4 },
  { maximumSignificantDigits: 2, maximumFractionDigits: 2, roundingPriority: 'lessPrecision' },
  { minimumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' },
  ...['ceil', 'floor', 'expand', 'trunc', 'halfEven', 'halfFloor'].map((roundingMode) => ({ roundingMode, maximumFractionDigits: 0 })),
  ...['always', 'never', 'exceptZero', 'negative'].map((signDisplay) => ({ signDisplay })),
  ...['compact', 'scientific', 'engineering'].map((notation) => ({ notation })),
  { notation: 'compact', compactDisplay: 'long', maximumFractionDigits: 1 },
  { style: 'percent', minimumFractionDigits: 1 },
  { style: 'currency', currency: 'usd', notation: 'compact' },
  { style: 'currency', currency: 'CAD', currencySign: 'accounting', currencyDisplay: 'narrowSymbol' },
  { style: 'currency', currency: 'JPY', maximumFractionDigits: 1 },
]) {
  const format = new Intl.NumberFormat('en-US', options);
  console.log(JSON.stringify(format.resolvedOptions()));
  console.log(VALUES.map(format.format).join(' '));
}
for (const unit of ['bit', 'byte', 'kilobyte', 'gigabit', 'percent', 'microsecond', 'second', 'hour', 'day', 'week', 'month', 'year', 'mile', 'liter']) {
  const texts = ['short', 'narrow', 'long'].flatMap((unitDisplay) => [1, 2.5].map((n) => n.toLocaleString('en', { style: 'unit', unit, unitDisplay })));
  console.log(texts.join(' | '));
}
console.log(Intl.NumberFormat('de', { style: 'currency', currency: 'EUR' }).formatToParts(-12345.6));
console.log((1.5).toLocaleString('en', { style: 'currency', currency: 'KWD' }));
console.log([1234.5, null, 10n ** 6n].toLocaleString('de'), new Float64Array([1234.5]).toLocaleString('de'));

show('unknown locale', () => [(1234.5).toLocaleString('tlh'), Intl.NumberFormat.supportedLocalesOf(['tlh', 'DE-de'])]);
show('bad tag', () => (1).toLocaleString('en_US'));
show('bad style', () => new Intl.NumberFormat('en', { style: 'money' }));
show('no currency', () => new Intl.NumberFormat('en', { style: 'currency' }));
show('crossed digits', () => new Intl.NumberFormat('en', { minimumFractionDigits: 3, maximumFractionDigits: 1 }));

for (const style of ['long', 'short', 'narrow']) {
  for (const type of ['conjunction', 'disjunction', 'unit']) {
    const format = new Intl.ListFormat('en', { style, type });
    console.log(['', 'a', 'ab', 'abcd'].map((letters) => format.format([...letters])).join(' | '));
  }
  for (const numeric of ['always', 'auto']) {
    const format = new Intl.RelativeTimeFormat('en', { style, numeric });
    for (const unit of ['second', 'minutes', 'hour', 'day', 'week', 'month', 'quarter', 'year']) {
      console.log([-1500, -1, 0, 1, 2.5].map((n) => format.format(n, unit)).join(' | '));
    }
  }
}

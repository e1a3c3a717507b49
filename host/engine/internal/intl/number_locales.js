// The locales that numbers are written in, and what x/text does not know of them.

/** By where the currency (¤) and the sign stand. A space is a no-break space. */
const CURRENCY_PATTERNS = {
  '-¤#': `en en-US en-GB en-CA en-AU en-NZ en-IE en-IN es-MX hi hi-IN id id-ID ja ja-JP ko ko-KR th th-TH tr tr-TR
    zh zh-CN zh-TW`,
  '-# ¤': `cs cs-CZ da da-DK de de-DE el el-GR es es-ES fi fi-FI fr fr-FR fr-CA hu hu-HU it it-IT pl pl-PL
    pt-PT ro ro-RO ru ru-RU sv sv-SE uk uk-UA vi vi-VN`,
  '-¤ #': 'pt pt-BR',
  '¤ -#': 'nl nl-NL',
};
const UNGROUPED_THOUSANDS = ['es', 'es-ES', 'hu', 'hu-HU', 'it', 'it-IT', 'pl', 'pl-PL', 'pt-PT'];

const currencyPatterns = new Map();
for (const [pattern, tags] of Object.entries(CURRENCY_PATTERNS)) {
  for (const tag of tags.split(/\s+/)) currencyPatterns.set(tag, pattern.replace(' ', '\xa0'));
}

exports.TAGS = [...currencyPatterns.keys()].sort();
exports.covers = (tag) => currencyPatterns.has(tag);

const known = new Map();

exports.symbolsOf = (tag) => {
  if (known.has(tag)) return known.get(tag);
  const [sample, percent] = binding.numberSample(tag).split('\n');
  // x/text's data is older than French's narrow space and Mexico's close percent sign.
  const isFrench = tag === 'fr' || tag === 'fr-FR';
  const symbols = {
    minus: sample[0],
    group: isFrench ? '\u202f' : sample.at(-6),
    decimal: sample.at(-2),
    upperGroupSize: sample[2] === '2' ? 2 : 3,
    leastGroupedDigits: UNGROUPED_THOUSANDS.includes(tag) ? 5 : 4,
    percent: tag === 'es-MX' ? '-#%' : `-${percent.replace('100', '#')}`,
    currency: currencyPatterns.get(tag),
  };
  known.set(tag, symbols);
  return symbols;
};

/** English units: [short for one, short for others, narrow]. A leading space stays in the output. */
exports.UNITS = {
  __proto__: null,
  bit: [' bit', ' bit', 'bit'],
  byte: [' byte', ' byte', 'B'],
  percent: ['%', '%', '%'],
  second: [' sec', ' sec', 's'],
  minute: [' min', ' min', 'm'],
  hour: [' hr', ' hr', 'h'],
  day: [' day', ' days', 'd'],
  week: [' wk', ' wks', 'w'],
  month: [' mth', ' mths', 'm'],
  year: [' yr', ' yrs', 'y'],
};
for (const [unit, symbol] of Object.entries({
  kilobit: 'kb',
  megabit: 'Mb',
  gigabit: 'Gb',
  terabit: 'Tb',
  kilobyte: 'kB',
  megabyte: 'MB',
  gigabyte: 'GB',
  terabyte: 'TB',
  petabyte: 'PB',
  nanosecond: 'ns',
  microsecond: 'μs',
  millisecond: 'ms',
  millimeter: 'mm',
  centimeter: 'cm',
  meter: 'm',
  kilometer: 'km',
  mile: 'mi',
  gram: 'g',
  kilogram: 'kg',
  liter: 'L',
})) {
  exports.UNITS[unit] = [` ${symbol}`, ` ${symbol}`, symbol];
}

// Relative times take their locale's words and plural forms, and lists its separators.
for (const locale of ['de', 'pt-BR', 'ru', 'pl', 'ja', 'fr', 'es', 'en-GB']) {
  for (const style of ['long', 'narrow']) {
    const times = new Intl.RelativeTimeFormat(locale, { style, numeric: 'auto' });
    console.log(locale, [-2, -1, 0, 1.5, 3, 21, -1200].map((days) => times.format(days, 'days')).join(' | '));
    const list = (type, ...items) => new Intl.ListFormat(locale, { type, style }).format(items);
    console.log(list('conjunction', 'a', 'b', 'c', 'iris'), '|', list('disjunction', 'siete', 'ocho'));
  }
}
console.log(new Intl.RelativeTimeFormat('de').formatToParts(-1000.5, 'hour'));
process.on('warning', (warning) => console.log(warning.message));
console.log(new Intl.ListFormat('default').format(['a', 'b']));

// Collation, case, segments and language tags.
const WORDS = ['b', 'A', 'a', 'ä', 'Z', 'z', 'é', 'E', 'e', 'ñ', 'nz', 'ö', 'å', '_x', '-x', 'a b', 'ab', 'a-c', 'f10', 'f2', 'f0', 'f0a', 'F1', '10', '9', ''];
console.log(WORDS.toSorted((a, b) => a.localeCompare(b)).join());
for (const locale of ['en', 'de', 'sv', 'es', 'fr', 'pl', 'tr', 'en-u-kn']) {
  console.log(locale, WORDS.toSorted(Intl.Collator(locale).compare).join());
}
for (const options of [
  { numeric: true },
  { numeric: true, sensitivity: 'base' },
  { sensitivity: 'accent' },
  { sensitivity: 'case' },
  { caseFirst: 'upper' },
  { ignorePunctuation: true },
]) {
  const compare = (a, b) => a.localeCompare(b, undefined, options);
  console.log(options, WORDS.toSorted(compare).join(), compare('a', 'A'), compare('a', 'á'), compare('a01', 'a1'));
}
console.log(new Intl.Collator().resolvedOptions());
console.log('İI'.toLocaleLowerCase('tr'), 'iß'.toLocaleUpperCase('tr'), 'iß'.toLocaleUpperCase());

const text = 'Hi 👩‍👩‍👧, it’s 3.5 é🇩🇪.\r\nNext one? \ud800';
for (const granularity of ['grapheme', 'word', 'sentence']) {
  const segments = new Intl.Segmenter('en', { granularity }).segment(text);
  console.log(JSON.stringify(Array.from(segments, ({ segment, index, isWordLike }) => [segment, index, isWordLike])));
  console.log(segments.containing(5), segments.containing(99));
}

console.log(Intl.getCanonicalLocales(['EN-us', 'zh-hant-tw', 'en-US', 'iw']));
const locale = new Intl.Locale('en-Latn-GB-u-ca-gregory', { hourCycle: 'h12' });
console.log(`${locale}`, locale.baseName, locale.region, locale.calendar, `${locale.minimize()}`, `${new Intl.Locale('zh-TW').maximize()}`);
console.log((1234.5).toLocaleString(new Intl.Locale('de')), `${Intl}`, `${new Intl.Collator()}`);
class Money extends Intl.NumberFormat {}
console.log(new Money() instanceof Money, Intl.NumberFormat() instanceof Intl.NumberFormat);

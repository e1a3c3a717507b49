// Dates in each covered locale, and in time zones.
process.env.TZ = 'America/New_York';
const date = new Date(Date.UTC(2024, 8, 5, 7, 4, 9, 87));
const numeric = 'numeric';
const two = '2-digit';
const OPTIONS = [
  ...[numeric, two, 'short', 'long'].flatMap((month) => [
    { month },
    { year: numeric, month },
    ...[undefined, 'short', 'long'].flatMap((weekday) => [
      { weekday, month, day: month === two ? two : numeric },
      { weekday, year: numeric, month, day: month === two ? two : numeric },
    ]),
    { year: numeric, month, day: two, hour: two, minute: two },
  ]),
  ...['full', 'long', 'medium', 'short'].flatMap((dateStyle) => [{ dateStyle }, { dateStyle, timeStyle: 'short' }]),
  { timeStyle: 'long' },
  { timeStyle: 'medium', hour12: false },
  { year: two },
  { day: two },
  { weekday: 'short' },
  { weekday: 'long', day: numeric },
  { weekday: 'long', hour: numeric, minute: numeric },
  { weekday: 'long', year: numeric, month: 'long', day: numeric, hour: numeric, minute: two },
  { hour: numeric },
  { hour: numeric, minute: two },
  { hour: numeric, minute: two, hour12: true },
  { hour: two, minute: two, second: two, hourCycle: 'h23', fractionalSecondDigits: 3 },
  { minute: two, second: two },
  { timeZoneName: 'short', timeZone: 'Europe/Berlin' },
];
for (const locale of ['en-US', 'en-GB', 'en-CA', 'de-DE', 'fr', 'es', 'sv-SE']) {
  console.log(date.toLocaleString(locale), '|', date.toLocaleDateString(locale), '|', date.toLocaleTimeString(locale));
  // Spanish has patterns of its own for some mixes of widths, which minijs lacks.
  const isCovered = ({ month, weekday }) => locale !== 'es' || !(month === two || (month === 'short' && weekday === 'long'));
  for (const options of OPTIONS.filter(isCovered)) console.log(locale, Object.entries(options).flat().join(' '), '=>', date.toLocaleString(locale, options));
  for (const width of ['short', 'long']) {
    const days = Array.from({ length: 12 }, (_, month) => new Date(2024, month, 10));
    console.log(days.map(new Intl.DateTimeFormat(locale, { weekday: width, month: width, day: numeric }).format).join(' | '));
  }
}

for (const timeZone of ['UTC', 'europe/london', 'America/Los_Angeles', 'Asia/Tokyo', 'Asia/Shanghai', 'Australia/Adelaide', '-03:30']) {
  const names = ['short', 'long', 'shortOffset', 'longOffset'].map((timeZoneName) => date.toLocaleTimeString('en', { timeZone, timeZoneName }));
  console.log(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone, names.join(' | '));
}
const midnight = new Date(2024, 0, 1);
console.log(['h12', 'h23'].map((hourCycle) => midnight.toLocaleTimeString('en', { hourCycle })));
console.log(midnight.toLocaleTimeString('en-US', { hour12: false }), midnight.toLocaleTimeString('en-u-hc-h23'));
console.log(Intl.DateTimeFormat().resolvedOptions(), new Intl.DateTimeFormat('en-GB', { hour: numeric, minute: numeric }).resolvedOptions());
console.log(new Intl.DateTimeFormat('en', { dateStyle: 'short', timeStyle: 'long' }).formatToParts(date));
console.log(new Date(NaN).toLocaleString(), date.toLocaleDateString('tlh'), date.toLocaleDateString([], { hour: numeric }));
process.env.TZ = 'Asia/Tokyo';
console.log(date.toLocaleString());
for (const mistake of [
  () => Intl.DateTimeFormat().format(NaN),
  () => date.toLocaleString('en', { timeZone: 'Mars/Olympus' }),
  () => date.toLocaleString('en', { dateStyle: 'short', year: numeric }),
  () => date.toLocaleDateString('en', { timeStyle: 'short' }),
]) {
  try {
    mistake();
  } catch (error) {
    console.log(`${error}`);
  }
}

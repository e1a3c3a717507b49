// Writes the tables in this folder: `node generate.cjs`, with Node 24.
//
// Their facts are those of the Unicode CLDR (https://cldr.unicode.org, under the Unicode License v3), read through the copy
// in Node's ICU. Asking for every set of options spares minijs the algorithm by which ICU fits a pattern to them.
//
// In a pattern, {y} {d} {h} {m} {s} are numbers, doubled for two digits, {S} is a fraction, {z} a zone and {G} an era.
// {M3}, {E3} and {a3} pick the month, weekday and day period from list 3. {D} and {T} are a whole date and time.
/* global __dirname, process */
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { gzipSync } = require('node:zlib');
const { AXES } = require('../date_keys.js');
const { TAGS } = require('../number_locales.js');
const { relativeTimesOf, separatorsOf } = require('./phrases.cjs');

const ZONES =
  `UTC Africa/Abidjan Africa/Johannesburg Africa/Lagos Africa/Maputo Africa/Nairobi America/Anchorage America/Chicago
  America/Denver America/Halifax America/Los_Angeles America/New_York America/St_Johns Asia/Hong_Kong Asia/Jakarta Asia/Jerusalem
  Asia/Karachi Asia/Kolkata Asia/Manila Asia/Seoul Asia/Shanghai Asia/Tokyo Australia/Adelaide Australia/Perth Australia/Sydney
  Europe/Athens Europe/Berlin Europe/Dublin Europe/Lisbon Europe/London Europe/Moscow Pacific/Auckland Pacific/Honolulu`.split(
    /\s+/,
  );

/** By default, a Tuesday on which each number has one digit. */
const moment = ({ year = 2003, month = 1, day = 4, hour = 5 } = {}) => Date.UTC(year, month, day, hour, 6, 7, 89);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const LISTS = {
  month: ['M', times(12, (month) => moment({ month }))],
  weekday: ['E', times(7, (day) => moment({ day: 2 + day }))],
  dayPeriod: ['a', times(24, (hour) => moment({ hour }))],
};
const NUMBERS = { year: 'y', day: 'd', hour: 'h', minute: 'm', second: 's' };
const OTHERS = { era: 'G', fractionalSecond: 'S', timeZoneName: 'z' };

const formatter = (tag, options) => new Intl.DateTimeFormat(tag, { timeZone: 'UTC', ...options });
const partOf = (format, time, type) => format.formatToParts(time).find((part) => part.type === type).value;

function combinations(axes) {
  const extend = (list, [name, values]) => list.flatMap((some) => values.map((value) => ({ ...some, [name]: value })));
  return Object.entries(axes).reduce(extend, [{}]);
}

function positionOf(list, item) {
  if (!list.includes(item)) list.push(item);
  return list.indexOf(item);
}

function patternOf(tag, options, lists) {
  const format = formatter(tag, options);
  const placeOf = ({ type, value }) => {
    if (type === 'literal') return value;
    if (type in OTHERS) return `{${OTHERS[type]}}`;
    if (type in NUMBERS) return `{${NUMBERS[type].repeat(value.length === 2 ? 2 : 1)}}`;
    const [letter, samples] = LISTS[type];
    return `{${letter}${positionOf(lists, samples.map((time) => partOf(format, time, type)).join('|'))}}`;
  };
  return format.formatToParts(moment()).map(placeOf).join('');
}

/** The short and long name of each zone, by its long one in English. A name that is only an offset is left empty. */
function zoneNames(tag) {
  const names = {};
  for (const timeZone of ZONES) {
    for (const time of [moment({ year: 2023 }), moment({ year: 2023, month: 6 })]) {
      const name = (locale, timeZoneName) =>
        partOf(formatter(locale, { timeZone, timeZoneName }), time, 'timeZoneName');
      const own = ['short', 'long'].map((style) =>
        name(tag, style) === name(tag, `${style}Offset`) ? '' : name(tag, style),
      );
      names[name('en', 'long')] ??= own.join('|');
    }
  }
  return names;
}

function tablesOf(tag) {
  const lists = [];
  const patterns = [''];
  const pattern = (options) => patternOf(tag, options, lists);
  const table = (axes, make) => combinations(axes).map((key) => positionOf(patterns, make(key)));
  const dateOptions = ({ era, ...fields }) => ({ ...fields, era: era ? 'short' : undefined });
  const isDate = ({ era, weekday, year, month, day }) => (era ? year === 'numeric' : weekday || year || month || day);
  const clock = { hour: 'numeric', minute: 'numeric', second: 'numeric' };
  const clockPattern = pattern(clock);
  const glue = (key) => {
    const both = pattern({ ...dateOptions(key), ...clock });
    return both.includes(clockPattern)
      ? both.replace(clockPattern, '{T}').replace(pattern(dateOptions(key)), '{D}')
      : '{D} {T}';
  };
  const time = ({ zone, fraction, ...fields }) =>
    fraction || fields.hour || fields.minute || fields.second
      ? pattern({ ...fields, timeZoneName: zone, fractionalSecondDigits: fraction ? 3 : undefined })
      : '';
  const cycle = (hour12) => formatter(tag, { hour: 'numeric', hour12 }).resolvedOptions().hourCycle;
  const eras = (era) =>
    [-100, 2003].map((year) => partOf(formatter(tag, { era, year: 'numeric' }), moment({ year }), 'era'));
  const offset = partOf(formatter(tag, { timeZone: '-09:30', timeZoneName: 'longOffset' }), moment(), 'timeZoneName');
  return {
    calendar: formatter(tag).resolvedOptions().calendar,
    yearShift: partOf(formatter(tag), moment(), 'year') - 2003,
    hourCycles: [cycle(), cycle(true), cycle(false)],
    eras: { narrow: eras('narrow'), short: eras('short'), long: eras('long') },
    offset: /^(?<prefix>.*)(?<minus>[-−])09(?<separator>.)30$/.exec(offset).groups,
    zones: zoneNames(tag),
    date: table(AXES.date, (key) => (isDate(key) ? pattern(dateOptions(key)) : '')),
    glue: table(AXES.date, (key) => (isDate(key) ? glue(key) : '')),
    time: table(AXES.time, time),
    style: table(AXES.style, (key) => (key.dateStyle || key.timeStyle ? pattern(key) : '')),
    patterns,
    lists,
    relativeTimes: relativeTimesOf(tag),
    separators: separatorsOf(tag),
  };
}

// Compressed, the tables take a ninth of the room in the binary.
const write = (name, text) => writeFileSync(join(__dirname, `${name}.json.gz`), gzipSync(text, { level: 9 }));

const firstWith = new Map();
const files = {};
for (const tag of TAGS) {
  const lines = Object.entries(tablesOf(tag)).map(([name, table]) => `"${name}":${JSON.stringify(table)}`);
  const text = `{\n${lines.join(',\n')}\n}\n`;
  if (!firstWith.has(text)) {
    firstWith.set(text, tag);
    write(tag, text);
  }
  files[tag] = firstWith.get(text);
}
write('index', `${JSON.stringify({ cldr: process.versions.cldr, files }, null, 2)}\n`);

// Intl.DateTimeFormat, and the toLocaleString methods of dates.
const { Options, cachingLatest, joinParts, publish, resolveLocale, withoutUndefined } = require('options.js');
const { covers, localeOf, patternFor } = require('date_patterns.js');
const { findZone, zoneName } = require('time_zones.js');

const NUMBER = 'numeric 2-digit';
const NAME = 'narrow short long';
const DATE_FIELDS = { year: 'numeric', month: 'numeric', day: 'numeric' };
const TIME_FIELDS = { hour: 'numeric', minute: 'numeric', second: 'numeric' };
const PART_TYPES = {
  E: 'weekday',
  G: 'era',
  y: 'year',
  M: 'month',
  d: 'day',
  a: 'dayPeriod',
  h: 'hour',
  m: 'minute',
  s: 'second',
  S: 'fractionalSecond',
  z: 'timeZoneName',
};

/** `needs` is the kind of field, date or time, without which `defaults` apply. Either will do when it is undefined. */
function readFields(options, styles, needs, defaults) {
  const fields = withoutUndefined({
    weekday: options.choice('weekday', NAME),
    era: options.choice('era', NAME),
    year: options.choice('year', NUMBER),
    month: options.choice('month', `${NUMBER} ${NAME}`),
    day: options.choice('day', NUMBER),
    hour: options.choice('hour', NUMBER),
    minute: options.choice('minute', NUMBER),
    second: options.choice('second', NUMBER),
    fractionalSecondDigits: options.integer('fractionalSecondDigits', 1, 3),
    timeZoneName: options.choice('timeZoneName', 'short long shortOffset longOffset shortGeneric longGeneric'),
  });
  if (options.choice('dayPeriod', NAME)) throw options.unsupported('dayPeriod');
  if (styles.dateStyle || styles.timeStyle) {
    const [field] = Object.keys(fields);
    if (field) throw new TypeError('Invalid option : option');
    if (needs === 'date' && styles.timeStyle) throw new TypeError('Invalid option : timeStyle');
    if (needs === 'time' && styles.dateStyle) throw new TypeError('Invalid option : dateStyle');
    return { timeZoneName: { full: 'long', long: 'short' }[styles.timeStyle] };
  }
  const hasDate = fields.weekday || fields.year || fields.month || fields.day;
  const hasTime = fields.hour || fields.minute || fields.second || fields.fractionalSecondDigits;
  return (hasDate && needs !== 'time') || (hasTime && needs !== 'date') ? fields : { ...fields, ...defaults };
}

function readHourCycle(options, keywords, locale) {
  const hour12 = options.boolean('hour12');
  const fromTag = ['h11', 'h12', 'h23', 'h24'].find((cycle) => cycle === keywords.hc);
  const hourCycle = options.choice('hourCycle', 'h11 h12 h23 h24', fromTag);
  const [usual, twelve, twentyFour] = locale.hourCycles;
  if (hour12 === undefined) return hourCycle ?? usual;
  return hour12 ? twelve : twentyFour;
}

class Formatter {
  constructor(locales, given, needs, defaults) {
    const { locale: tag, keywords } = resolveLocale('DateTimeFormat', locales, covers);
    const options = new Options('Intl.DateTimeFormat', given);
    this.tag = tag;
    this.locale = localeOf(tag);
    this.zone = findZone(options.string('timeZone'));
    this.hourCycle = readHourCycle(options, keywords, this.locale);
    this.dateStyle = options.choice('dateStyle', 'full long medium short');
    this.timeStyle = options.choice('timeStyle', 'full long medium short');
    this.fields = readFields(options, this, needs, defaults);
    const { timeZoneName } = this.fields;
    if (timeZoneName?.endsWith('Generic')) throw options.unsupported(`timeZoneName "${timeZoneName}"`);
    for (const [name, key, own] of [
      ['calendar', 'ca', this.locale.calendar],
      ['numberingSystem', 'nu', 'latn'],
    ]) {
      const wanted = options.string(name) ?? keywords[key] ?? own;
      if (wanted !== own) throw options.unsupported(`the ${name} "${wanted}" in ${tag}`);
    }
    const pattern = patternFor(this.fields, this, this.locale);
    if (!pattern) throw options.unsupported('era without a numeric year');
    // Literals stand at the even places, fields at the odd ones.
    this.pieces = pattern.split(/[{}]/);
  }

  /** `wall` is a date whose UTC fields show the zone's clock. */
  field(place, wall, zoneState) {
    const { fields, locale, hourCycle } = this;
    const listed = (index) => locale.lists[place.slice(1)].split('|')[index];
    const year = wall.getUTCFullYear() + locale.yearShift;
    switch (place[0]) {
      case 'G':
        return locale.eras[fields.era ?? 'short'][year > 0 ? 1 : 0];
      case 'y':
        return year > 0 ? year : 1 - year;
      case 'M':
        return listed(wall.getUTCMonth());
      case 'E':
        return listed(wall.getUTCDay());
      case 'd':
        return wall.getUTCDate();
      case 'h':
        return wall.getUTCHours() % (hourCycle[1] === '1' ? 12 : 24) || ({ h12: 12, h24: 24 }[hourCycle] ?? 0);
      case 'm':
        return wall.getUTCMinutes();
      case 's':
        return wall.getUTCSeconds();
      case 'S':
        return `${1000 + wall.getUTCMilliseconds()}`.substr(1, fields.fractionalSecondDigits);
      case 'a':
        return listed(wall.getUTCHours());
      default:
        return zoneName(fields.timeZoneName, zoneState, locale);
    }
  }

  parts(date) {
    const time = date === undefined ? Date.now() : new Date(+date).getTime();
    if (Number.isNaN(time)) throw new RangeError('Invalid time value');
    const zoneState = this.zone.at(time);
    const wall = new Date(time + zoneState[0] * 1000);
    const parts = [];
    this.pieces.forEach((piece, index) => {
      if (index % 2 === 1) {
        const value = this.field(piece, wall, zoneState);
        parts.push({ type: PART_TYPES[piece[0]], value: piece[1] === piece[0] ? `0${value}`.slice(-2) : `${value}` });
      } else if (piece) {
        parts.push({ type: 'literal', value: piece });
      }
    });
    return parts;
  }

  /** V8 keeps the narrow no-break space in parts only. */
  format(date) {
    return joinParts(this.parts(date)).replaceAll('\u202f', ' ');
  }

  /** The fields as the pattern shows them, which can be wider than was asked. */
  shownFields() {
    const { fields, locale } = this;
    const places = this.pieces.filter((_, index) => index % 2 === 1);
    const width = (letter) => {
      const place = places.find((each) => each[0] === letter);
      return place && (place[1] === letter ? '2-digit' : 'numeric');
    };
    const monthList = locale.lists[places.find((place) => place[0] === 'M')?.slice(1)];
    const month = { 1: 'numeric', '01': '2-digit' }[monthList?.split('|')[0]] ?? fields.month;
    const [year, day] = [width('y'), width('d')];
    const [hour, minute, second] = [width('h'), width('m'), width('s')];
    const { weekday, era, fractionalSecondDigits, timeZoneName } = fields;
    return { weekday, era, year, month, day, hour, minute, second, fractionalSecondDigits, timeZoneName };
  }
}

class DateTimeFormat {
  #formatter;
  #format;

  constructor(locales, options) {
    this.#formatter = new Formatter(locales, options, undefined, DATE_FIELDS);
  }

  resolvedOptions() {
    const { tag, locale, zone, fields, hourCycle, dateStyle, timeStyle } = this.#formatter;
    return withoutUndefined({
      locale: tag,
      calendar: locale.calendar,
      numberingSystem: 'latn',
      timeZone: zone.id,
      ...((fields.hour || timeStyle) && { hourCycle, hour12: hourCycle[1] === '1' }),
      ...(dateStyle || timeStyle ? { dateStyle, timeStyle } : this.#formatter.shownFields()),
    });
  }

  formatToParts(date) {
    return this.#formatter.parts(date);
  }

  get format() {
    return (this.#format ??= (date) => this.#formatter.format(date));
  }
}

function dateMethod(needs, defaults) {
  const formatterOf = cachingLatest((locales, options) => new Formatter(locales, options, needs, defaults));
  return function (locales, options) {
    const time = Date.prototype.getTime.call(this);
    return Number.isNaN(time) ? 'Invalid Date' : formatterOf(locales, options, binding.zoneID()).format(time);
  };
}

exports.DateTimeFormat = publish(DateTimeFormat, covers, { callable: true });
exports.toLocaleString = dateMethod(undefined, { ...DATE_FIELDS, ...TIME_FIELDS });
exports.toLocaleDateString = dateMethod('date', DATE_FIELDS);
exports.toLocaleTimeString = dateMethod('time', TIME_FIELDS);

// Choosing the pattern for a set of date and time fields. date_locales.js explains the notation.

const STYLES = ['full', 'long', 'medium', 'short'];

/** The fields that each dateStyle and timeStyle stands for. */
exports.fieldsOfStyles = (dateStyle, timeStyle) => ({
  ...(dateStyle && {
    weekday: dateStyle === 'full' ? 'long' : undefined,
    year: 'numeric',
    month: { medium: 'short', short: 'numeric' }[dateStyle] ?? 'long',
    day: 'numeric',
  }),
  ...(timeStyle && {
    hour: 'numeric',
    minute: '2-digit',
    second: timeStyle === 'short' ? undefined : '2-digit',
    timeZoneName: { full: 'long', long: 'short' }[timeStyle],
  }),
});

function datePattern({ weekday, year, month, day }, locale) {
  const isNumeric = month === 'numeric' || month === '2-digit';
  const patterns = isNumeric ? locale.numeric : (locale[month] ?? locale.long);
  if (month && day)
    return (
      (weekday ? (isNumeric && year && locale.weekdayInNumeric) || locale.weekday[year ? 0 : 1] : '') +
      patterns[year ? 0 : 1]
    );
  if (weekday && day && !year) return locale.weekdayAndDay;
  const monthAndYear = month && year ? patterns[2] : month ? (isNumeric ? '{M}' : '{N}') : year && '{y}';
  return [monthAndYear, day && '{d}', weekday && '{E}'].filter(Boolean).join(' ');
}

function timePattern({ hour, minute, second, fractionalSecondDigits, timeZoneName }, { hourCycle, timeStyle }, locale) {
  const is12 = hourCycle === 'h11' || hourCycle === 'h12';
  const fields = [];
  // ICU keeps the locale's padding only where it need not adjust the pattern.
  const isStock = timeStyle || (minute !== '2-digit' && !timeZoneName);
  if (hour) fields.push(!is12 && locale.padsHour && isStock ? '{hh}' : '{h}');
  if (minute) fields.push(hour || second ? '{mm}' : '{m}');
  if (second) fields.push(minute ? '{ss}' : '{s}');
  let pattern = fields.join(':');
  if (fractionalSecondDigits) pattern += `${second ? (locale.english ? '.' : ',') : ''}{S}`;
  if (hour) pattern += is12 ? '\u202f{a}' : (!minute && locale.hourAlone) || '';
  return pattern;
}

exports.patternFor = (fields, settings, locale) => {
  const { dateStyle } = settings;
  let date = locale.styles[dateStyle] ?? datePattern(fields, locale);
  let time = timePattern(fields, settings, locale);
  if (fields.year === '2-digit') date = date.replace('{y}', '{yy}');
  if (fields.month === '2-digit' || fields.day === '2-digit') {
    date = date.replace(/{M+}/, fields.month === '2-digit' ? '{MM}' : '{M}');
    date = date.replace(/{d+}/, fields.day === '2-digit' ? '{dd}' : '{d}');
  }
  if (fields.hour === '2-digit') time = time.replace('{h}', '{hh}');
  if (fields.timeZoneName) time += time ? ' {z}' : '{z}';
  if (!date || !time) return date || time;
  if (date === '{E}') return date + locale.weekdayAndTime + time;
  const { weekday, month } = fields;
  const length = dateStyle ?? (month === 'long' ? (weekday ? 'full' : 'long') : month === 'short' ? 'medium' : 'short');
  return date + locale.glue[STYLES.indexOf(length)] + time;
};

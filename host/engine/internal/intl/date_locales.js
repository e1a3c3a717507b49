// The locales that dates are written in. The facts are those of the Unicode CLDR, version 48.
//
// In a pattern, {y} {M} {d} are numbers, doubled for two digits; {N} is the month's name and {E} the weekday's.
// `numeric`, `short` and `long` go by the month's form, and list: year, month and day; month and day; year and month.
// `weekday` puts the weekday before each of those kinds. `styles` and `glue` list full, long, medium and short.

const american = {
  months: 'January February March April May June July August September October November December',
  shortMonths: 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec',
  weekdays: 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday',
  shortWeekdays: 'Sun Mon Tue Wed Thu Fri Sat',
  dayPeriods: ['AM', 'PM'],
  numeric: ['{M}/{d}/{y}', '{M}/{d}', '{M}/{y}'],
  long: ['{N} {d}, {y}', '{N} {d}', '{N} {y}'],
  weekday: ['{E}, ', '{E}, '],
  weekdayAndDay: '{d} {E}',
  weekdayAndTime: ' ',
  styles: { short: '{M}/{d}/{yy}' },
  glue: [' at ', ' at ', ', ', ', '],
  hour12: true,
  padsHour: true,
  zones: 'EST EDT CST CDT MST MDT PST PDT AKST AKDT HST AST ADT GMT',
  english: true,
};

const canadian = {
  ...american,
  dayPeriods: ['a.m.', 'p.m.'],
  numeric: ['{y}-{MM}-{dd}', '{MM}-{dd}', '{y}-{MM}'],
  weekdayAndDay: '{E} {d}',
  styles: {},
  zones: `${american.zones} NST NDT`,
};

const british = {
  ...american,
  shortMonths: american.shortMonths.replace('Sep', 'Sept'),
  dayPeriods: ['am', 'pm'],
  numeric: ['{dd}/{MM}/{y}', '{dd}/{MM}', '{MM}/{y}'],
  long: ['{d} {N} {y}', '{d} {N}', '{N} {y}'],
  weekday: ['{E}, ', '{E} '],
  weekdayAndDay: '{E} {d}',
  styles: {},
  hour12: false,
  zones: 'GMT BST WET WEST CET CEST EET EEST',
};

const continental = {
  ...british,
  dayPeriods: ['AM', 'PM'],
  weekday: ['{E} ', '{E} '],
  zones: 'WET WEST CET CEST EET EEST',
  english: false,
};

const german = {
  ...continental,
  months: 'Januar Februar März April Mai Juni Juli August September Oktober November Dezember',
  shortMonths: 'Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.',
  loneMonths: 'Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez',
  weekdays: 'Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag',
  shortWeekdays: 'So. Mo. Di. Mi. Do. Fr. Sa.',
  loneWeekdays: 'So Mo Di Mi Do Fr Sa',
  numeric: ['{d}.{M}.{y}', '{d}.{M}.', '{M}/{y}'],
  long: ['{d}. {N} {y}', '{d}. {N}', '{N} {y}'],
  weekday: ['{E}, ', '{E}, '],
  weekdayAndDay: '{E}, {d}.',
  weekdayAndTime: ', ',
  styles: { medium: '{dd}.{MM}.{y}', short: '{dd}.{MM}.{yy}' },
  glue: [' um ', ' um ', ', ', ', '],
  hourAlone: ' Uhr',
  zoneWords: { WET: 'WEZ', WEST: 'WESZ', CET: 'MEZ', CEST: 'MESZ', EET: 'OEZ', EEST: 'OESZ' },
};

const french = {
  ...continental,
  months: 'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
  shortMonths: 'janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.',
  weekdays: 'dimanche lundi mardi mercredi jeudi vendredi samedi',
  shortWeekdays: 'dim. lun. mar. mer. jeu. ven. sam.',
  glue: [' à ', ' à ', ', ', ' '],
  hourAlone: ' h',
  zones: '',
  offsetPrefix: 'UTC',
  minus: '−',
};

const spanish = {
  ...continental,
  months: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  shortMonths: 'ene feb mar abr may jun jul ago sept oct nov dic',
  weekdays: 'domingo lunes martes miércoles jueves viernes sábado',
  shortWeekdays: 'dom lun mar mié jue vie sáb',
  dayPeriods: ['a.\u202fm.', 'p.\u202fm.'],
  numeric: ['{d}/{M}/{y}', '{d}/{M}', '{M}/{y}'],
  short: continental.long,
  long: ['{d} de {N} de {y}', '{d} de {N}', '{N} de {y}'],
  weekday: ['{E}, ', '{E}, '],
  weekdayAndTime: ', ',
  styles: { short: '{d}/{M}/{yy}' },
  glue: [', ', ' a las ', ', ', ', '],
  padsHour: false,
  zones: `${continental.zones} GMT`,
};

const swedish = {
  ...continental,
  months: 'januari februari mars april maj juni juli augusti september oktober november december',
  shortMonths: 'jan. feb. mars apr. maj juni juli aug. sep. okt. nov. dec.',
  weekdays: 'söndag måndag tisdag onsdag torsdag fredag lördag',
  shortWeekdays: 'sön mån tis ons tors fre lör',
  dayPeriods: ['fm', 'em'],
  numeric: ['{y}-{MM}-{dd}', '{d}/{M}', '{y}-{MM}'],
  weekdayInNumeric: '{E}, ',
  glue: [' kl. ', ' kl. ', ' ', ' '],
  zones: `${continental.zones} GMT`,
  minus: '−',
};

exports.LOCALES = {
  __proto__: null,
  en: american,
  'en-US': american,
  'en-CA': canadian,
  'en-GB': british,
  de: german,
  'de-DE': german,
  es: spanish,
  'es-ES': spanish,
  fr: french,
  'fr-FR': french,
  sv: swedish,
  'sv-SE': swedish,
};

// Where a set of options has its pattern in the tables of date_locales/. generate.cjs writes them by the same order.

const NUMBER = [undefined, 'numeric', '2-digit'];
const NAME = [undefined, 'narrow', 'short', 'long'];
const STYLE = [undefined, 'full', 'long', 'medium', 'short'];
const FLAG = [false, true];

/** The options that each table goes by, and their values. The last one counts fastest. */
exports.AXES = {
  date: { era: FLAG, weekday: NAME, year: NUMBER, month: [...NUMBER, ...NAME.slice(1)], day: NUMBER },
  time: {
    hour12: FLAG,
    zone: [undefined, 'short', 'long'],
    fraction: FLAG,
    hour: NUMBER,
    minute: NUMBER,
    second: NUMBER,
  },
  style: { hour12: FLAG, dateStyle: STYLE, timeStyle: STYLE },
};

exports.positionIn = (axes, options) =>
  Object.entries(axes).reduce(
    (position, [name, values]) => position * values.length + values.indexOf(options[name]),
    0,
  );

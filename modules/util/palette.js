// inspect.colors and inspect.styles. A colour is the pair of SGR codes that turn it on and off.
const colors = {
  __proto__: null,
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  italic: [3, 23],
  underline: [4, 24],
  blink: [5, 25],
  inverse: [7, 27],
  hidden: [8, 28],
  strikethrough: [9, 29],
  doubleunderline: [21, 24],
};

const HUES = ['Black', 'Red', 'Green', 'Yellow', 'Blue', 'Magenta', 'Cyan', 'White'];
const bright = (hue) => (hue === 'Black' ? 'Gray' : `${hue}Bright`);
const uncapitalize = (name) => name[0].toLowerCase() + name.slice(1);

function addHues(firstCode, offCode, nameOf) {
  HUES.forEach((hue, index) => (colors[nameOf(hue)] = [firstCode + index, offCode]));
}

addHues(30, 39, uncapitalize);
addHues(40, 49, (hue) => `bg${hue}`);
Object.assign(colors, { framed: [51, 54], overlined: [53, 55] });
addHues(90, 39, (hue) => uncapitalize(bright(hue)));
addHues(100, 49, (hue) => `bg${bright(hue)}`);

const ALIASES = {
  gray: ['grey', 'blackBright'],
  bgGray: ['bgGrey', 'bgBlackBright'],
  dim: ['faint'],
  strikethrough: ['crossedout', 'strikeThrough', 'crossedOut'],
  hidden: ['conceal'],
  inverse: ['swapColors', 'swapcolors'],
  doubleunderline: ['doubleUnderline'],
};
for (const [name, aliases] of Object.entries(ALIASES)) {
  for (const alias of aliases) {
    Object.defineProperty(colors, alias, {
      get: () => colors[name],
      set(codes) {
        colors[name] = codes;
      },
      configurable: true,
    });
  }
}

const styles = {
  __proto__: null,
  special: 'cyan',
  number: 'yellow',
  bigint: 'yellow',
  boolean: 'yellow',
  undefined: 'grey',
  null: 'bold',
  string: 'green',
  symbol: 'green',
  date: 'magenta',
  regexp: 'red',
  module: 'underline',
};

module.exports = { colors, styles };

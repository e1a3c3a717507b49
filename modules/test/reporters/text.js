// What the reporters for people have in common.
const { inspect } = require('internal/inspect');
const { causeOf } = require('../failure.js');

const COLOURS = { red: 31, green: 32, yellow: 33, blue: 34, gray: 90 };

const indent = (text, levels) => text.replace(/^/gm, '  '.repeat(levels));

// Whether the stream is a terminal that takes colours, or FORCE_COLOR asks for them.
function takesColours(stream) {
  if (!stream?.isTTY && require('process').env.FORCE_COLOR === undefined) return false;
  return require('../../tty/shared.js').getColorDepth() > 2;
}

function directiveOf({ skip, todo, expectFailure }) {
  const reason = (given, fallback) => ` # ${typeof given === 'string' ? given : fallback}`;
  if (skip) return reason(skip, 'SKIP');
  if (todo) return reason(todo, 'TODO');
  return expectFailure ? ' # EXPECTED FAILURE' : '';
}

function markOf({ skip, todo, details: { error } }) {
  if (skip) return ['gray', '﹣'];
  if (!error) return ['green', '✔'];
  return todo ? ['yellow', '⚠'] : ['red', '✖'];
}

class Style {
  constructor(hasColours) {
    this.hasColours = hasColours;
  }

  paint(colour, text) {
    return this.hasColours ? `\x1b[${COLOURS[colour]}m${text}\x1b[39m` : text;
  }

  // result is the data of 'test:pass' or 'test:fail'.
  headline(result) {
    const [colour, mark] = markOf(result);
    const duration = result.details.duration_ms;
    const time = duration ? ` ${this.paint('gray', `(${duration}ms)`)}` : '';
    return this.paint(colour, `${mark} ${result.name}${time}${directiveOf(result)}`);
  }

  failure(result) {
    const error = inspect(causeOf(result.details.error), { colors: this.hasColours, breakLength: Infinity });
    return `${this.headline(result)}\n${indent(error, 1)}\n`;
  }
}

module.exports = { Style, indent, takesColours };

// util.styleText().
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { inspect, showsColors } = require('internal/inspect');
const { validateBoolean, validateObject, validateOneOf, validateString } = require('internal/validators');

const DEFAULT_FOREGROUND = 39;
const NORMAL_INTENSITY = 22;

function codesOf(format) {
  if (typeof format === 'string' && format.startsWith('#')) {
    if (!/^#(?:[\da-f]{3}){1,2}$/i.test(format)) {
      throw invalidArgValue('format', format, 'must be a valid hex color (#RGB or #RRGGBB)');
    }
    const digits = format.length === 4 ? format.replace(/\w/g, '$&$&') : format;
    return [
      `38;2;${digits
        .match(/\w\w/g)
        .map((pair) => parseInt(pair, 16))
        .join(';')}`,
      DEFAULT_FOREGROUND,
    ];
  }
  return inspect.colors[validateOneOf(format, 'format', Object.getOwnPropertyNames(inspect.colors))];
}

const sequence = (code) => `\x1b[${code}m`;

// Where a nested style ends, the outer one has to start again.
function resumeInside(text, [on, off]) {
  const end = sequence(off);
  // Bold and dim add up, so the nested one must really end.
  const resume = off === NORMAL_INTENSITY ? end + sequence(on) : sequence(on);
  return text.replaceAll(end, (_, at) => (at + end.length < text.length ? resume : end));
}

const wrap = (text, [on, off]) => sequence(on) + text + sequence(off);

function checkStream(stream) {
  if (typeof (stream?.write ?? stream?.pipe ?? stream?.getWriter ?? stream?.getReader) !== 'function') {
    throw invalidArgType('stream', ['ReadableStream', 'WritableStream', 'Stream'], stream);
  }
  return stream;
}

function styleText(format, text, options = {}) {
  validateString(text, 'text');
  const { validateStream = true, stream } = validateObject(options, 'options');
  validateBoolean(validateStream, 'options.validateStream');
  const styled = !validateStream || showsColors(stream === undefined ? require('process').stdout : checkStream(stream));
  const codes = [format]
    .flat()
    .filter((name) => name !== 'none')
    .map(codesOf);
  return styled ? codes.reduceRight(wrap, codes.reduce(resumeInside, text)) : text;
}

module.exports = { styleText };

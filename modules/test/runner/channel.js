// How a test file's process tells the runner of its events. Each is a marked line
// of JSON on stdout, so it keeps its place among what the tests print.
const process = require('process');

const ERROR_CLASSES = { EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError };

// above lists the errors that hold this value, to stop at a cycle.
function pack(value, above = []) {
  if (typeof value === 'string') return { text: value };
  if (require('util/types').isNativeError(value) || value instanceof Error) {
    if (above.includes(value)) return { text: '[Circular]' };
    const keys = new Set(['name', 'message', 'stack', ...Object.getOwnPropertyNames(value)]);
    const isListed = (key) => Object.prototype.propertyIsEnumerable.call(value, key);
    return { properties: [...keys].map((key) => [key, isListed(key), pack(value[key], [...above, value])]) };
  }
  try {
    return { clone: require('v8').serialize(value).toString('base64') };
  } catch {
    return { text: require('internal/inspect').inspect(value) };
  }
}

function unpack({ text, clone, properties }) {
  if (clone) return require('v8').deserialize(require('buffer').Buffer.from(clone, 'base64'));
  if (!properties) return text;
  const [[, , { text: name }]] = properties;
  const error = new (Object.hasOwn(ERROR_CLASSES, name) ? ERROR_CLASSES[name] : Error)();
  for (const [key, enumerable, packed] of properties) {
    Object.defineProperty(error, key, { value: unpack(packed), enumerable, writable: true, configurable: true });
  }
  return error;
}

// Applies convert to the parts of an event's data that JSON cannot carry.
function convertValues(data, convert) {
  const converted = { ...data };
  if (data.details?.error) converted.details = { ...data.details, error: convert(data.details.error) };
  if ('message' in data) converted.message = convert(data.message);
  return converted;
}

function openToRunner() {
  const mark = process.env.MINIJS_TEST_MARK;
  // A process that a test starts has a report of its own.
  delete process.env.MINIJS_TEST_MARK;
  const write = process.stdout.write.bind(process.stdout);
  const emit = (type, data) => write(`${mark}${JSON.stringify([type, convertValues(data, pack)])}\n`);
  function conclude(tally, notes) {
    const file = process.argv[1];
    for (const message of notes)
      emit('test:diagnostic', { nesting: 0, message, level: 'info', line: 1, column: 1, file });
    emit('test:summary', tally.summary(file));
  }
  return { emit, conclude, close() {} };
}

// Splits a line of the child's stdout into what a test printed, and an event.
function readLine(line, mark) {
  const at = line.indexOf(mark);
  if (at < 0) return { printed: line };
  try {
    const [type, data] = JSON.parse(line.slice(at + mark.length));
    return { printed: line.slice(0, at), type, data: convertValues(data, unpack) };
  } catch {
    return { printed: line, isDamaged: true };
  }
}

module.exports = { openToRunner, readLine };

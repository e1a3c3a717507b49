// The Test Anything Protocol, version 13.
const { inspect } = require('internal/inspect');
const { causeOf } = require('../failure.js');

const ESCAPES = {
  '\\': '\\\\',
  '#': '\\#',
  '\b': '\\b',
  '\f': '\\f',
  '\t': '\\t',
  '\n': '\\n',
  '\r': '\\r',
  '\v': '\\v',
};

const escape = (text) => `${text}`.replace(/[\\#\b\f\t\n\r\v]/g, (character) => ESCAPES[character]);
const at = (nesting, lines) => lines.map((line) => `${'    '.repeat(nesting)}${line}\n`).join('');
const indented = (lines) => lines.map((line) => `  ${line}`);
const isObject = (value) => typeof value === 'object' && value !== null;

// The lines of one YAML property. above lists the objects that hold the value.
function yaml(key, value, above = []) {
  if (value === undefined) return [];
  if (value === null) return [`${key}: ~`];
  if (typeof value === 'string' && value.includes('\n')) return [`${key}: |-`, ...indented(value.split('\n'))];
  if (!isObject(value)) return [`${key}: ${inspect(value, { breakLength: Infinity })}`];
  if (above.includes(value)) return [`${key}: <Circular>`];
  if (value instanceof Date) return [`${key}: ${inspect(value)}`];
  const inner = Object.entries(value).flatMap(([name, part]) => yaml(name, part, [...above, value]));
  return [`${key}:`, ...indented(inner)];
}

function errorLines(error) {
  const cause = causeOf(error);
  const thrown = isObject(cause) ? cause : {};
  const { failureType, exitCode, signal } = error;
  const fields = {
    failureType,
    exitCode,
    signal,
    error: thrown.message ?? error.message,
    code: thrown.code ?? error.code,
  };
  if (thrown.name !== 'Error') fields.name = thrown.name;
  if ('expected' in thrown && 'actual' in thrown) {
    Object.assign(fields, { expected: thrown.expected, actual: thrown.actual, operator: thrown.operator });
  }
  const frames = `${thrown.stack}`.match(/(?<=^ {4}at ).*/gm);
  const stack = frames ? ['stack: |-', ...indented(frames)] : [];
  return [...Object.entries(fields).flatMap(([key, value]) => yaml(key, value)), ...stack];
}

function directiveOf({ skip, todo, expectFailure }) {
  const [word, reason] = skip ? ['SKIP', skip] : todo ? ['TODO', todo] : ['EXPECTED FAILURE', expectFailure];
  if (!reason) return '';
  return ` # ${word}${typeof reason === 'string' ? ` ${escape(reason)}` : ''}`;
}

function result(data) {
  const { name, nesting, testNumber, file, line, column, details } = data;
  const facts = [...yaml('duration_ms', details.duration_ms), ...yaml('type', details.type)];
  if (details.error) facts.push(...yaml('location', file && `${file}:${line}:${column}`), ...errorLines(details.error));
  const headline = `${details.error ? 'not ok' : 'ok'} ${testNumber} - ${escape(name)}${directiveOf(data)}`;
  return at(nesting, [headline, ...indented(['---', ...facts, '...'])]);
}

function printed({ message }) {
  const lines = message.split(/\r?\n/).filter((line) => line !== '');
  return lines.map((line) => `# ${escape(line)}\n`).join('');
}

const createFormatter = () => ({
  begin: () => 'TAP version 13\n',
  'test:start': ({ nesting, name }) => at(nesting, [`# Subtest: ${escape(name)}`]),
  'test:pass': result,
  'test:fail': result,
  'test:plan': ({ nesting, count }) => at(nesting, [`1..${count}`]),
  'test:diagnostic': ({ nesting, message }) => at(nesting, [`# ${escape(message)}`]),
  'test:stdout': printed,
  'test:stderr': printed,
});

module.exports = { createFormatter };

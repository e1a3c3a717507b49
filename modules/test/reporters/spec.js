// The default reporter: a line for each test, and then the failures in full.
const { Style } = require('./text.js');

const LEVEL_COLOURS = { info: 'blue', warn: 'yellow', error: 'red' };

function createFormatter(hasColours) {
  const style = new Style(hasColours);
  const line = (nesting, text) => `${'  '.repeat(nesting)}${text}\n`;
  const failures = [];
  // A test that has started gets a heading only if a subtest starts before it ends.
  let started;

  function start(data) {
    const heading = started ? line(started.nesting, `▶ ${started.name}`) : '';
    started = data;
    return heading;
  }

  function result(data) {
    started = undefined;
    const { error } = data.details;
    if (error && error.failureType !== 'subtestsFailed') failures.push(data);
    return line(data.nesting, style.headline(data));
  }

  function listFailures() {
    if (failures.length === 0) return '';
    const place = ({ file, line, column }) =>
      file ? `test at ${require('path').relative('.', file)}:${line}:${column}\n` : '';
    const entries = failures.splice(0).map((data) => place(data) + style.failure(data));
    return `\n${style.paint('red', '✖ failing tests:')}\n\n${entries.join('\n')}`;
  }

  return {
    'test:start': start,
    'test:pass': result,
    'test:fail': result,
    'test:stdout': ({ message }) => message,
    'test:stderr': ({ message }) => message,
    'test:diagnostic': ({ nesting, message, level }) =>
      line(nesting, style.paint(LEVEL_COLOURS[level] ?? 'blue', `ℹ ${message}`)),
    'test:summary': ({ file }) => (file ? '' : listFailures()),
    'test:watch:restarted': () => `\nRestarted at ${new Date().toLocaleString()}\n`,
    end: listFailures,
  };
}

module.exports = { createFormatter };

// A character for each test, and then the failures.
const { Style } = require('./text.js');

const NARROWEST = 20;

function createFormatter(hasColours) {
  const style = new Style(hasColours);
  const width = Math.max(require('process').stdout.columns ?? 0, NARROWEST);
  const failures = [];
  let count = 0;
  const dot = (colour, mark) => style.paint(colour, mark) + (++count % width === 0 ? '\n' : '');
  return {
    'test:pass': () => dot('green', '.'),
    'test:fail'(data) {
      failures.push(data);
      return dot('red', 'X');
    },
    end() {
      if (failures.length === 0) return '\n';
      return `\n\n${style.paint('red', 'Failed tests:')}\n\n${failures.map((data) => style.failure(data)).join('')}`;
    },
  };
}

module.exports = { createFormatter };

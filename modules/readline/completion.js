// Tab completion.
const { getStringWidth } = require('internal/inspect');

function commonPrefix(words) {
  let prefix = words[0] ?? '';
  for (const word of words) while (!word.startsWith(prefix)) prefix = prefix.slice(0, -1);
  return prefix;
}

// An empty candidate separates groups.
function layOut(candidates, columns) {
  const cell = candidates.reduce((widest, each) => Math.max(widest, getStringWidth(each)), 0) + 2;
  const perRow = columns === Infinity ? 1 : Math.floor(columns / cell) || 1;
  let text = '\r\n';
  let inRow = 0;
  let padding = 0;
  for (const candidate of candidates) {
    if (candidate === '' || inRow === perRow) {
      text += '\r\n';
      inRow = padding = 0;
    }
    if (candidate === '') {
      text += '\r\n';
    } else {
      text += ' '.repeat(padding) + candidate;
      padding = cell - getStringWidth(candidate);
      inRow++;
    }
  }
  return inRow > 0 ? `${text}\r\n\r\n` : text;
}

function apply(rl, [candidates, typed], listAll) {
  if (!candidates?.length) return;
  const prefix = commonPrefix(candidates.filter((each) => each !== ''));
  if (prefix.length > typed.length && prefix.startsWith(typed)) {
    rl._insertString(prefix.slice(typed.length));
  } else if (!typed.startsWith(prefix)) {
    const start = rl.cursor - typed.length;
    rl.line = rl.line.slice(0, start) + prefix + rl.line.slice(rl.cursor);
    rl.cursor = start + prefix.length;
    rl._refreshLine();
  } else if (listAll) {
    rl._writeToOutput(layOut(candidates, rl.columns));
    rl._refreshLine();
  }
}

// Extends the word as far as all candidates agree. A second Tab lists them.
function complete(rl, isSecondTab) {
  rl.pause();
  rl._complete(rl.line.slice(0, rl.cursor), (error, result) => {
    if (rl.closed) return;
    rl.resume();
    if (error) rl._writeToOutput(`Tab completion error: ${require('util').inspect(error)}`);
    else apply(rl, result, isSecondTab);
  });
}

module.exports = { complete };

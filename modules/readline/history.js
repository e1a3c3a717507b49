// An interface's `history` lists the entered lines, newest first. `historyIndex` is -1 on a new line.

// Returns the line to report, which a 'history' listener cannot change.
function remember(rl) {
  const { history, line } = rl;
  if (rl.historySize === 0 || line.trim() === '') return line;
  if (history[0] !== line) {
    const earlier = rl.removeHistoryDuplicates ? history.indexOf(line) : -1;
    if (earlier >= 0) history.splice(earlier, 1);
    if (history.unshift(line) > rl.historySize) history.pop();
  }
  rl.historyIndex = -1;
  rl.emit('history', history);
  return line;
}

// Shows the next older (1) or newer (-1) entry that starts with `prefix`. Past either end it shows the prefix.
function recall(rl, direction, prefix) {
  const { history } = rl;
  let index = rl.historyIndex + direction;
  if (index < -1 || index > history.length || (direction > 0 && history.length === 0)) return;
  while (index in history && (!history[index].startsWith(prefix) || history[index] === rl.line)) index += direction;
  rl.historyIndex = index;
  rl.line = history[index] ?? prefix;
  rl.cursor = rl.line.length;
  rl._refreshLine();
}

module.exports = { remember, recall };

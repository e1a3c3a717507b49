// Keeps the terminal showing the prompt and the line, with the cursor in the right cell.
const { stripVTControlCharacters } = require('util');
const { getStringWidth } = require('internal/inspect');
const { clearScreenDown, cursorTo, moveCursor } = require('./cursor.js');

const PRINTABLE_ASCII = /^[ -~]*$/;

// The cell after `text`, when it is written from the start of a row and wraps.
function positionAfter(rl, text) {
  const { columns, tabSize } = rl;
  let rows = 0;
  let offset = 0;
  if (PRINTABLE_ASCII.test(text)) return { cols: text.length % columns, rows: Math.floor(text.length / columns) };
  for (const character of stripVTControlCharacters(text)) {
    if (character === '\n') {
      rows += Math.ceil(offset / columns) || 1;
      offset = 0;
    } else if (character === '\t') {
      offset += tabSize - (offset % tabSize);
    } else {
      const width = getStringWidth(character, false);
      // A wide character does not fit in a row's last cell.
      if (width === 2 && (offset + 1) % columns === 0) offset++;
      offset += width;
    }
  }
  return { cols: offset % columns, rows: rows + Math.floor(offset / columns) };
}

function redraw(rl) {
  const { output } = rl;
  const text = rl._prompt + rl.line;
  const end = rl._getDisplayPos(text);
  const cursor = rl.getCursorPos();
  moveCursor(output, 0, -(rl.prevRows ?? 0));
  cursorTo(output, 0);
  clearScreenDown(output);
  rl._writeToOutput(text);
  // A terminal wraps only when something is written past the last cell.
  if (end.cols === 0) rl._writeToOutput(' ');
  cursorTo(output, cursor.cols);
  moveCursor(output, 0, cursor.rows - end.rows);
  rl.prevRows = cursor.rows;
}

function moveBy(rl, distance) {
  if (distance === 0) return;
  const from = rl.getCursorPos();
  rl.cursor = Math.max(0, Math.min(rl.line.length, rl.cursor + distance));
  const to = rl.getCursorPos();
  if (from.rows === to.rows) moveCursor(rl.output, to.cols - from.cols, 0);
  else rl._refreshLine();
}

function insert(rl, text) {
  const { line, cursor } = rl;
  // Pasted text is echoed as it comes: measuring the line for each character would take quadratic time.
  const rowBefore = rl.isCompletionEnabled ? rl.getCursorPos().rows : Infinity;
  rl.line = cursor < line.length ? line.slice(0, cursor) + text + line.slice(cursor) : line + text;
  rl.cursor += text.length;
  if (cursor < line.length || (rl.isCompletionEnabled && rl.getCursorPos().rows > rowBefore)) rl._refreshLine();
  else rl._writeToOutput(text);
}

function clearScreen(rl) {
  cursorTo(rl.output, 0, 0);
  clearScreenDown(rl.output);
  rl._refreshLine();
}

module.exports = { positionAfter, redraw, moveBy, insert, clearScreen };

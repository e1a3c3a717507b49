// What each key does to the line being edited.
const process = require('process');
const { recall, remember } = require('./history.js');
const { closeByKey, splitLines, takePendingReturn } = require('./common.js');
const { clearScreen } = require('./screen.js');

const MAX_UNDO = 2048;
const MAX_KILLED = 32;
const kMemory = Symbol('editor memory');

function memoryOf(rl) {
  return (rl[kMemory] ??= { undo: [], redo: [], killed: [], yanked: -1, searchPrefix: null, lastKey: null });
}

// Each of these is a distance from the cursor, in code units.
const toStart = (rl) => -rl.cursor;
const toEnd = (rl) => rl.line.length - rl.cursor;
const characterLeft = (rl) => -Math.min(rl.cursor, rl.line.codePointAt(rl.cursor - 2) > 0xffff ? 2 : 1);
const characterRight = (rl) => Math.min(toEnd(rl), rl.line.codePointAt(rl.cursor) > 0xffff ? 2 : 1);
const matchRight = (rl, pattern) => pattern.exec(rl.line.slice(rl.cursor))[0].length;
const wordRight = (rl) => matchRight(rl, /^(?:[^\w\s]+|\w+)?\s*/);
const wordOrGapRight = (rl) => matchRight(rl, /^(?:\s+|\W+|\w+)?\s*/);
function wordLeft(rl) {
  const backwards = [...rl.line.slice(0, rl.cursor)].reverse().join('');
  return -/^\s*(?:[^\w\s]+|\w+)?/.exec(backwards)[0].length;
}

function checkpoint(rl) {
  const { undo } = memoryOf(rl);
  if (undo.push({ line: rl.line, cursor: rl.cursor }) > MAX_UNDO) undo.shift();
}

function restore(rl, from, to) {
  if (from.length === 0) return;
  to.push({ line: rl.line, cursor: rl.cursor });
  Object.assign(rl, from.pop());
  rl._refreshLine();
}

function insert(rl, text) {
  // Pasted text is one step to undo.
  if (rl.isCompletionEnabled) checkpoint(rl);
  rl._insertString(text);
}

// Replaces the text between the cursor and `distance` from it, and returns what was there.
function replace(rl, distance, text = '') {
  const from = rl.cursor + Math.min(distance, 0);
  const to = rl.cursor + Math.max(distance, 0);
  const removed = rl.line.slice(from, to);
  checkpoint(rl);
  rl.line = rl.line.slice(0, from) + text + rl.line.slice(to);
  rl.cursor = from + text.length;
  rl._refreshLine();
  return removed;
}

const move = (measure) => (rl) => rl._moveCursor(measure(rl));
const erase = (measure) => (rl) => measure(rl) !== 0 && replace(rl, measure(rl));
const kill = (measure) => (rl) => {
  const { killed } = memoryOf(rl);
  const text = replace(rl, measure(rl));
  if (text !== '' && text !== killed[0] && killed.unshift(text) > MAX_KILLED) killed.pop();
};

function yank(rl, memory) {
  if (memory.killed.length === 0) return;
  memory.yanked = 0;
  insert(rl, memory.killed[0]);
}

function yankOlder(rl, memory) {
  const { killed, yanked } = memory;
  if (yanked < 0 || killed.length < 2) return;
  memory.yanked = (yanked + 1) % killed.length;
  replace(rl, -killed[yanked].length, killed[memory.yanked]);
}

const browse = (direction) => (rl, memory) => {
  checkpoint(rl);
  recall(rl, direction, memory.searchPrefix ?? '');
};

function submit(rl, memory) {
  const line = remember(rl);
  memory.undo = [];
  memory.redo = [];
  rl.clearLine();
  rl._onLine(line);
}

function interrupt(rl) {
  if (rl.listenerCount('SIGINT') > 0) rl.emit('SIGINT');
  else closeByKey(rl, 'Ctrl+C');
}

function suspend(rl) {
  if (rl.listenerCount('SIGTSTP') > 0) return rl.emit('SIGTSTP');
  process.once('SIGCONT', () => {
    if (!rl.paused) {
      rl.pause();
      rl.emit('SIGCONT');
    }
    rl._setRawMode(true);
    rl._refreshLine();
  });
  rl._setRawMode(false);
  return process.kill(process.pid, 'SIGTSTP');
}

const BINDINGS = {
  __proto__: null,
  'ctrl+shift+backspace': kill(toStart),
  'ctrl+shift+delete': kill(toEnd),
  'ctrl+a': move(toStart),
  'ctrl+b': move(characterLeft),
  'ctrl+c': interrupt,
  'ctrl+d': (rl) => (rl.line === '' ? closeByKey(rl, 'Ctrl+D') : erase(characterRight)(rl)),
  'ctrl+e': move(toEnd),
  'ctrl+f': move(characterRight),
  'ctrl+h': erase(characterLeft),
  'ctrl+k': kill(toEnd),
  'ctrl+l': clearScreen,
  'ctrl+n': browse(-1),
  'ctrl+p': browse(1),
  'ctrl+u': kill(toStart),
  'ctrl+w': erase(wordLeft),
  'ctrl+y': yank,
  'ctrl+z': suspend,
  'ctrl+backspace': erase(wordLeft),
  'ctrl+delete': erase(wordOrGapRight),
  'ctrl+left': move(wordLeft),
  'ctrl+right': move(wordRight),
  'meta+b': move(wordLeft),
  'meta+d': erase(wordOrGapRight),
  'meta+f': move(wordRight),
  'meta+y': yankOlder,
  'meta+backspace': erase(wordLeft),
  'meta+delete': erase(wordOrGapRight),
  backspace: erase(characterLeft),
  delete: erase(characterRight),
  left: move(characterLeft),
  right: move(characterRight),
  home: move(toStart),
  end: move(toEnd),
  up: browse(1),
  down: browse(-1),
  // Ctrl+- and Ctrl+6 have no names.
  '\x1f': (rl, memory) => restore(rl, memory.undo, memory.redo),
  '\x1e': (rl, memory) => restore(rl, memory.redo, memory.undo),
};

function chordOf({ name, sequence, ctrl, meta, shift }) {
  if (sequence === '\x1f' || sequence === '\x1e') return sequence;
  if (ctrl) return shift ? `ctrl+shift+${name}` : `ctrl+${name}`;
  return meta ? `meta+${name}` : name;
}

// Returns whether the key is a line break, and calls onBreak unless it only completes a CRLF.
function handleLineBreak(rl, chord, onBreak) {
  const followsReturn = takePendingReturn(rl);
  if (chord === 'return') rl._sawReturnAt = Date.now();
  if (chord === 'return' || (chord === 'enter' && !followsReturn)) onBreak();
  return chord === 'return' || chord === 'enter';
}

// A dumb terminal cannot move its cursor, so text can only be added.
function handleKeyPlainly(rl, text, chord) {
  if (chord === 'ctrl+c') return interrupt(rl);
  if (chord === 'ctrl+d') return closeByKey(rl, 'Ctrl+D');
  if (handleLineBreak(rl, chord, () => submit(rl, memoryOf(rl))) || typeof text !== 'string') return undefined;
  rl.line += text;
  rl.cursor += text.length;
  return rl._writeToOutput(text);
}

function type(rl, memory, text) {
  splitLines(text).forEach((part, index) => {
    if (index > 0) submit(rl, memory);
    if (part !== '') insert(rl, part);
  });
}

function handleKey(rl, text, key, isDumb) {
  const chord = chordOf(key);
  if (isDumb) return handleKeyPlainly(rl, text, chord);
  const memory = memoryOf(rl);
  const isSecondTab = memory.lastKey === 'tab';
  memory.lastKey = chord;
  if (chord !== 'meta+y') memory.yanked = -1;
  // Up and Down search for what was typed before the first of them.
  if ((chord === 'up' || chord === 'down') && !key.shift) {
    memory.searchPrefix ??= rl.line.slice(0, rl.cursor);
  } else if (memory.searchPrefix !== null) {
    memory.searchPrefix = null;
    if (rl.historyIndex === rl.history.length) rl.historyIndex = -1;
  }

  if (handleLineBreak(rl, chord, () => submit(rl, memory))) return undefined;
  if (chord in BINDINGS) return BINDINGS[chord](rl, memory);
  if (chord === 'tab' && rl.completer && rl.isCompletionEnabled)
    return require('./completion.js').complete(rl, isSecondTab);
  return key.ctrl || key.meta || chord === 'escape' || typeof text !== 'string' ? undefined : type(rl, memory, text);
}

module.exports = { handleKey };

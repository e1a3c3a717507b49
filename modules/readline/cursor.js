// The ANSI codes that move the cursor and clear the screen, and functions that write them.
const { invalidArgValue, nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateFunction } = require('internal/validators');

function step(distance, backward, forward) {
  if (distance < 0) return `\x1b[${-distance}${backward}`;
  return distance > 0 ? `\x1b[${distance}${forward}` : '';
}

const codes = {
  cursorTo: (x, y) => (typeof y === 'number' ? `\x1b[${y + 1};${x + 1}H` : `\x1b[${x + 1}G`),
  moveCursor: (dx, dy) => step(dx, 'D', 'C') + step(dy, 'A', 'B'),
  clearLine: (dir) => (dir < 0 ? '\x1b[1K' : dir > 0 ? '\x1b[0K' : '\x1b[2K'),
  clearScreenDown: () => '\x1b[0J',
};

function send(stream, code, callback) {
  if (callback !== undefined) validateFunction(callback, 'callback');
  if (stream != null && code !== '') return stream.write(code, callback);
  if (callback) nextTick(callback, null);
  return true;
}

function cursorTo(stream, x, y, callback) {
  if (typeof y === 'function') [y, callback] = [undefined, y];
  if (Number.isNaN(x)) throw invalidArgValue('x', x);
  if (Number.isNaN(y)) throw invalidArgValue('y', y);
  if (stream != null && typeof x !== 'number' && typeof y === 'number') {
    throw nodeError(TypeError, 'ERR_INVALID_CURSOR_POS', 'Cannot set cursor row without setting its column');
  }
  return send(stream, typeof x === 'number' ? codes.cursorTo(x, y) : '', callback);
}

module.exports = {
  codes,
  cursorTo,
  moveCursor: (stream, dx, dy, callback) => send(stream, codes.moveCursor(dx, dy), callback),
  clearLine: (stream, dir, callback) => send(stream, codes.clearLine(dir), callback),
  clearScreenDown: (stream, callback) => send(stream, codes.clearScreenDown(), callback),
};

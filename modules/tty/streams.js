// A terminal's ReadStream and WriteStream.
const { errnoError, nodeError } = require('internal/errors');
const { inherit } = require('internal/runtime');
const { Socket } = require('../net/shared.js');

const kDescriptor = Symbol('descriptor');

function openTerminal(fd, forReading) {
  if (fd >> 0 !== fd || fd < 0) throw nodeError(RangeError, 'ERR_INVALID_FD', `"fd" must be a positive integer: ${fd}`);
  const handle = binding.openTerminal(fd, forReading);
  if (typeof handle !== 'number') return handle;
  const { code, errno } = errnoError(handle, 'open');
  const error = nodeError(Error, 'ERR_TTY_INIT_FAILED', `TTY initialization failed: open returned ${code}`);
  throw Object.assign(error, { name: 'SystemError', errno, info: { code, errno } });
}

function ReadStream(fd, options) {
  if (!(this instanceof ReadStream)) return new ReadStream(fd, options);
  // No read-ahead: what the script has not asked for belongs to the next program.
  Socket.call(this, { readableHighWaterMark: 0, handle: openTerminal(fd, true), manualStart: true, ...options });
  this[kDescriptor] = fd;
  this.isRaw = false;
  this.isTTY = true;
}
inherit(ReadStream, Socket);

ReadStream.prototype.setRawMode = function setRawMode(raw) {
  const errno = binding.setRawMode(this[kDescriptor], raw);
  if (errno === 0) this.isRaw = Boolean(raw);
  else this.emit('error', errnoError(errno, 'setRawMode'));
  return this;
};

function WriteStream(fd) {
  if (!(this instanceof WriteStream)) return new WriteStream(fd);
  Socket.call(this, { readableHighWaterMark: 0, handle: openTerminal(fd, false), manualStart: true });
  this[kDescriptor] = fd;
  const size = binding.windowSize(fd);
  if (size) [this.columns, this.rows] = size;
}
inherit(WriteStream, Socket);

Object.assign(WriteStream.prototype, {
  isTTY: true,
  getColorDepth: (env) => require('./colors.js').getColorDepth(env),
  hasColors: (count, env) => require('./colors.js').hasColors(count, env),

  getWindowSize() {
    return [this.columns, this.rows];
  },

  _refreshSize() {
    const size = binding.windowSize(this[kDescriptor]);
    if (!size || (size[0] === this.columns && size[1] === this.rows)) return;
    [this.columns, this.rows] = size;
    this.emit('resize');
  },
});

for (const name of ['clearLine', 'clearScreenDown', 'cursorTo', 'moveCursor']) {
  WriteStream.prototype[name] = function (...args) {
    return require('readline')[name](this, ...args);
  };
}

module.exports = { ReadStream, WriteStream };

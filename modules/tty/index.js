// require('tty').
const { exportLazily } = require('internal/runtime');

exports.isatty = (fd) => Number.isInteger(fd) && fd >= 0 && fd < 2 ** 31 && binding.kindOf(fd) === 'TTY';

// Many packages want only isatty(), which should not cost them the stream classes.
exportLazily(exports, require, {
  './streams.js': ['ReadStream', 'WriteStream'],
});

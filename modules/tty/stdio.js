// Makes process.stdin, stdout and stderr, each of the class that suits its descriptor.
const { syscallError } = require('internal/errors');
const { nextTick } = require('internal/runtime');

function openOutput(fd) {
  const stream = outputStream(fd, binding.kindOf(fd));
  stream.fd = fd;
  stream._isStdio = true;
  stream.destroySoon = stream.destroy;
  // Output outlives destroy(), which only reports: pipeline() calls it on every failure.
  stream._destroy = (error, callback) => {
    callback(error);
    stream._undestroy();
    if (!stream._writableState.emitClose) nextTick(() => stream.emit('close'));
  };
  return stream;
}

function outputStream(fd, kind) {
  if (kind === 'TTY') {
    const terminal = new (require('./streams.js').WriteStream)(fd);
    require('process').on('SIGWINCH', () => terminal._refreshSize());
    return terminal;
  }
  if (kind === 'PIPE' || kind === 'TCP') return socketFor(fd, { readable: false });
  const { Writable } = require('stream');
  if (kind !== 'FILE') return new Writable({ write: (chunk, encoding, callback) => callback() });

  class SyncWriteStream extends Writable {
    readable = false;

    _write(chunk, encoding, callback) {
      const errno = binding.writeAll(fd, chunk, encoding);
      callback(errno === 0 ? null : syscallError(errno, 'write'));
    }
  }
  return new SyncWriteStream({ decodeStrings: false });
}

function socketFor(fd, options) {
  const { Socket } = require('../net/shared.js');
  // A forked child's channel may be one of the three. It cannot be watched twice.
  const { channel } = require('process');
  return new Socket(channel?.fd === fd ? { ...options, readable: false } : { ...options, fd });
}

function openStdin() {
  const stdin = inputStream(binding.kindOf(0));
  stdin.fd = 0;
  // A paused stdin must stop reading, or it would keep the process alive.
  stdin.on('pause', () =>
    nextTick(() => {
      if (!stdin._handle?.reading || stdin.readableFlowing) return;
      stdin._handle.readStop();
      stdin._readableState.reading = false;
    }),
  );
  return stdin;
}

function inputStream(kind) {
  if (kind === 'TTY') return new (require('./streams.js').ReadStream)(0);
  if (kind === 'FILE') return new (require('fs').ReadStream)(null, { fd: 0, autoClose: false });
  if (kind === 'PIPE' || kind === 'TCP') return socketFor(0, { writable: false, manualStart: true });
  return require('stream').Readable.from([], { objectMode: false });
}

module.exports = { openOutput, openStdin };

// What ReadStream and WriteStream share: finding, opening and closing the file.

const { invalidArgType, invalidThis, notImplemented } = require('internal/errors');
const { deprecate, inherit } = require('internal/runtime');
const { validateFunction, validateInt32 } = require('internal/validators');

// The object whose open, read, write and close the stream calls: fs, unless told otherwise.
const kFs = Symbol('fs');
// Undefined, or while a read or write is under way, what must wait for it.
const kAfterIo = Symbol('afterIo');
const kFlush = Symbol('flush');

// Presents a FileHandle as the callback functions of fs.
function functionsOf(handle, release) {
  const transfer = (name, count, data) =>
    function (fd, ...args) {
      const callback = args.pop();
      handle[name](...args).then(
        (result) => callback(null, result[count], result[data]),
        (error) => callback(error, 0, args[0]),
      );
    };
  return {
    read: transfer('read', 'bytesRead', 'buffer'),
    write: transfer('write', 'bytesWritten', 'buffer'),
    writev: transfer('writev', 'bytesWritten', 'buffers'),
    fsync: (fd, callback) => handle.sync().then(() => callback(), callback),
    close(fd, callback) {
      release();
      handle.close().then(() => callback(), callback);
    },
  };
}

function useDescriptor(stream, { fd, fs }) {
  if (typeof fd === 'number') return validateInt32(fd, 'fd', 0);
  const { FileHandle, hold } = require('./file_handle.js');
  if (!(fd instanceof FileHandle)) throw invalidArgType('options.fd', ['number', 'FileHandle'], fd);
  if (fs) throw notImplemented('FileHandle with fs');
  stream[kFs] = functionsOf(fd, hold(fd));
  fd.on('close', () => stream.close());
  return fd.fd;
}

// Sets the stream's fd, or else what it needs to open the file.
function findFile(stream, path, options, defaultFlags) {
  stream[kFs] = options.fs || binding.fs;
  stream[kAfterIo] = undefined;
  if (options.fd === undefined || options.fd === null) {
    validateFunction(stream[kFs].open, 'options.fs.open');
    const text = binding.toPath(path, 'path');
    stream.fd = null;
    stream.path = ArrayBuffer.isView(path) ? path : text;
    stream.flags = options.flags === undefined ? defaultFlags : options.flags;
    stream.mode = options.mode === undefined ? 0o666 : options.mode;
  } else {
    stream.fd = useDescriptor(stream, options);
  }
  options.autoDestroy = options.autoClose === undefined ? true : options.autoClose;
  if (options.autoDestroy) validateFunction(stream[kFs].close, 'options.fs.close');
}

// Packages such as graceful-fs replace open(), and tell of the outcome only by an event.
function awaitReplacedOpen(stream, callback) {
  const { emit } = stream;
  stream.emit = function (event, ...args) {
    if (event === 'open' || event === 'error') {
      stream.emit = emit;
      callback(event === 'error' ? args[0] : undefined);
    }
    return event !== 'error' && emit.call(this, event, ...args);
  };
  stream.open();
}

function openFile(stream, callback) {
  stream[kFs].open(stream.path, stream.flags, stream.mode, (error, fd) => {
    if (error) return callback(error);
    stream.fd = fd;
    callback();
    stream.emit('open', fd);
    stream.emit('ready');
  });
}

function closeFile(stream, error, callback) {
  const { fd, [kFs]: fs } = stream;
  if (typeof fd !== 'number') return callback(error);
  const close = (earlier) => {
    fs.close(fd, (closeError) => callback(closeError || earlier));
    stream.fd = null;
  };
  if (stream[kFlush]) fs.fsync(fd, (flushError) => close(error || flushError));
  else close(error);
}

// Wraps the callback of a read or write, so that the file stays open until it comes.
function duringIo(stream, callback) {
  stream[kAfterIo] = [];
  return (...results) => {
    const waiting = stream[kAfterIo] ?? [];
    stream[kAfterIo] = undefined;
    callback(...results);
    for (const resume of waiting) resume(results[0]);
  };
}

function defineFileStream(FileStream, Base, stateName) {
  inherit(FileStream, Base);
  function stateOf(stream) {
    if (!stream[stateName]) throw invalidThis(FileStream.name);
    return stream[stateName];
  }
  function open() {
    deprecate(`${FileStream.name}.prototype.open() is deprecated`, 'DEP0135');
  }
  Object.assign(FileStream.prototype, {
    open,
    _construct(callback) {
      if (typeof this.fd === 'number') callback();
      else if (this.open !== open && this.open) awaitReplacedOpen(this, callback);
      else openFile(this, callback);
    },
    _destroy(error, callback) {
      if (this[kAfterIo]) this[kAfterIo].push((ioError) => closeFile(this, error || ioError, callback));
      else closeFile(this, error, callback);
    },
  });
  Object.defineProperties(FileStream.prototype, {
    autoClose: {
      get() {
        return stateOf(this).autoDestroy;
      },
      set(value) {
        stateOf(this).autoDestroy = value;
      },
    },
    pending: {
      configurable: true,
      get() {
        return this.fd === null;
      },
    },
  });
}

module.exports = { kFs, kFlush, duringIo, findFile, defineFileStream };

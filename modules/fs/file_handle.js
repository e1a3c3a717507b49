// FileHandle, which the promise version of open() gives.
const EventEmitter = require('events');
const { invalidState } = require('internal/errors');
const { validateBoolean, validateObject } = require('internal/validators');

const { promised, setOwned } = binding;

const kState = Symbol('state');

function closedError(syscall) {
  return Object.assign(new Error('file closed'), { code: 'EBADF', syscall });
}

// Keeps the descriptor open, even after close(), until the returned function is called.
function hold(handle) {
  const state = handle[kState];
  state.users++;
  return () => {
    if (--state.users === 0) state.onIdle?.();
  };
}

async function use(handle, syscall, args, operation = promised[syscall]) {
  if (handle.fd === -1) throw closedError(syscall);
  const release = hold(handle);
  try {
    return await operation(handle.fd, ...args);
  } finally {
    release();
  }
}

function writeAll(fd, data, options) {
  if (typeof data === 'string' || ArrayBuffer.isView(data)) return promised.writeFile(fd, data, options);
  return require('./write_chunks.js').writeChunks(fd, data, options);
}

function close(handle) {
  const state = handle[kState];
  if (state.closed || state.fd === -1) return state.closed ?? Promise.resolve();
  state.closed = new Promise((resolve) => {
    state.onIdle = () => {
      resolve(promised.close(state.fd));
      state.fd = -1;
      state.onIdle = undefined;
    };
  }).finally(() => (state.closed = undefined));
  if (state.users === 0) state.onIdle();
  handle.emit('close');
  return state.closed;
}

class FileHandle extends EventEmitter {
  constructor(fd = -1) {
    super();
    this[kState] = { fd, users: 0, onIdle: undefined, closed: undefined, locked: false };
    // Scripts pass it on unbound, as in `.finally(handle.close)`.
    this.close = () => close(this);
  }

  get fd() {
    return this[kState].fd;
  }

  writeFile(data, options) {
    return use(this, 'writeFile', [data, options], writeAll);
  }

  appendFile(data, options) {
    return use(this, 'writeFile', [data, options], writeAll);
  }

  createReadStream(options) {
    return binding.fs.createReadStream(undefined, { ...options, fd: this });
  }

  createWriteStream(options) {
    return binding.fs.createWriteStream(undefined, { ...options, fd: this });
  }

  readLines(options) {
    return require('readline').createInterface({ input: this.createReadStream(options), crlfDelay: Infinity });
  }

  readableWebStream(options = {}) {
    const state = this[kState];
    if (state.fd === -1) throw invalidState('The FileHandle is closed', Error);
    if (state.closed) throw invalidState('The FileHandle is closing', Error);
    if (state.locked) throw invalidState('The FileHandle is locked', Error);
    validateObject(options, 'options');
    const autoClose = validateBoolean(options.autoClose ?? false, 'options.autoClose');
    state.locked = true;
    const finish = () => (autoClose ? this.close() : undefined);
    const pull = async (controller) => {
      const request = controller.byobRequest;
      const { bytesRead } = this.fd === -1 ? { bytesRead: 0 } : await this.read(request.view);
      if (bytesRead === 0) controller.close();
      request.respond(bytesRead);
      if (bytesRead === 0) await finish();
    };
    const { ReadableStream } = require('stream/web');
    return new ReadableStream({ type: 'bytes', autoAllocateChunkSize: 16 * 1024, pull, cancel: finish });
  }

  async [Symbol.asyncDispose]() {
    await this.close();
  }

  [Symbol.for('minijs.transfer')]() {
    const state = this[kState];
    if (state.users > 0 || state.closed) {
      const { DOMException } = require('../internal/dom_exception.js');
      throw new DOMException('The FileHandle cannot be transferred while in use', 'DataCloneError');
    }
    const { fd } = state;
    state.fd = -1;
    if (fd !== -1) setOwned(fd, false);
    return { file: 'fs/file_handle.js', revive: 'adopt', data: fd };
  }
}

// The methods that are an operation on the descriptor, and nothing more.
const OPERATIONS = {
  chmod: 'fchmod',
  chown: 'fchown',
  datasync: 'fdatasync',
  read: 'read',
  readFile: 'readFile',
  readv: 'readv',
  stat: 'fstat',
  sync: 'fsync',
  truncate: 'ftruncate',
  utimes: 'futimes',
  write: 'write',
  writev: 'writev',
};
for (const [name, syscall] of Object.entries(OPERATIONS)) {
  const { [name]: value } = {
    [name](...args) {
      return use(this, syscall, args);
    },
  };
  Object.defineProperty(FileHandle.prototype, name, { value, writable: true, configurable: true });
}

function adopt(fd) {
  if (fd !== -1) setOwned(fd, true);
  return new FileHandle(fd);
}

module.exports = { FileHandle, adopt, hold };

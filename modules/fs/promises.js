// require('fs/promises').
const { invalidArgType, notImplemented } = require('internal/errors');

const { fs, promised, toPath } = binding;

const isPath = (value) => typeof value === 'string';
const isHandle = (value) => !isPath(value) && value instanceof require('./file_handle.js').FileHandle;

// The operations in Go take descriptors too, which this module's functions must not.
function checkPath(path) {
  if (typeof path === 'number') throw invalidArgType('path', ['string', 'Buffer', 'URL'], path);
}

async function open(path, flags, mode) {
  const fd = await promised.open(path, flags, mode);
  return require('./file_handle.js').adopt(fd);
}

async function readFile(path, options) {
  if (isHandle(path)) return path.readFile(options);
  checkPath(path);
  return await promised.readFile(path, options);
}

function writer(name, defaultFlag) {
  const write = async (path, data, options) => {
    if (isHandle(path)) return path[name](data, options);
    checkPath(path);
    if (typeof data === 'string' || ArrayBuffer.isView(data)) return await promised[name](path, data, options);
    await require('./write_chunks.js').writeChunksToPath(path, data, options, defaultFlag);
  };
  return Object.defineProperty(write, 'name', { value: name });
}

async function lchmod(path) {
  toPath(path, 'path');
  throw notImplemented('lchmod()');
}

const SHARED = `access chmod chown copyFile lchown link lstat lutimes mkdir mkdtemp opendir readdir readlink realpath
  rename rm rmdir stat statfs symlink truncate unlink utimes`;
for (const name of SHARED.split(/\s+/)) exports[name] = promised[name];

Object.assign(exports, {
  open,
  readFile,
  writeFile: writer('writeFile', 'w'),
  appendFile: writer('appendFile', 'a'),
  lchmod,
  cp: async (src, dest, options) => await require('./cp.js').cpPromised(src, dest, options),
  glob: (pattern, options) => require('./glob.js').globIterator(pattern, options),
  watch: (filename, options) => require('./watch_iterator.js').watch(filename, options),
  mkdtempDisposable: (prefix, options) => require('./disposable_dir.js').mkdtempDisposable(prefix, options),
  constants: fs.constants,
});

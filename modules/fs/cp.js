// cp(): copies a tree.
const { nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateBoolean, validateFunction, validateObject } = require('internal/validators');
const { dirname, isAbsolute, join, resolve } = require('path');
const { run, runSync, unless } = require('./steps.js');

const { toCopyMode, toPath } = binding;

const DEFAULTS = {
  dereference: false,
  errorOnExist: false,
  force: true,
  preserveTimestamps: false,
  recursive: false,
  verbatimSymlinks: false,
};
const OWNER_MAY_WRITE = 0o200;

// By the end of the error's code: its summary and errno.
const REFUSALS = {
  DIR_TO_NON_DIR: ['Cannot overwrite non-directory with directory', 'EISDIR'],
  NON_DIR_TO_DIR: ['Cannot overwrite directory with non-directory', 'ENOTDIR'],
  EEXIST: ['Target already exists', 'EEXIST'],
  EINVAL: ['Invalid src or dest', 'EINVAL'],
  FIFO_PIPE: ['Cannot copy a FIFO pipe', 'EINVAL'],
  SOCKET: ['Cannot copy a socket file', 'EINVAL'],
  SYMLINK_TO_SUBDIRECTORY: ['Cannot overwrite symlink in subdirectory of self', 'EINVAL'],
};

function refuse(kind, path, message) {
  const [summary, errnoName] = REFUSALS[kind];
  throw require('./errors.js').refusal(`ERR_FS_CP_${kind}`, summary, { errnoName, message, syscall: 'cp', path });
}

function checkedOptions(given = {}) {
  const options = { ...DEFAULTS, ...validateObject(given, 'options') };
  for (const name of Object.keys(DEFAULTS)) validateBoolean(options[name], `options.${name}`);
  options.mode = toCopyMode(options.mode);
  if (options.dereference && options.verbatimSymlinks) {
    const message = 'Option "dereference" cannot be used in combination with option "verbatimSymlinks"';
    throw nodeError(TypeError, 'ERR_INCOMPATIBLE_OPTION_PAIR', message);
  }
  if (options.filter !== undefined) validateFunction(options.filter, 'options.filter');
  return options;
}

const isSameFile = (a, b) => b !== undefined && a.dev === b.dev && a.ino === b.ino;
const isWithin = (outer, inner) => join(resolve(inner), '/').startsWith(join(resolve(outer), '/'));
const statIfThere = (name, path) => unless(['ENOENT'], [name, path, { bigint: true }]);

function checkKinds(src, dest, from, to) {
  if (isSameFile(from, to)) refuse('EINVAL', dest, 'src and dest cannot be the same');
  if (to && from.isDirectory() && !to.isDirectory()) {
    refuse('DIR_TO_NON_DIR', dest, `cannot overwrite non-directory ${dest} with directory ${src}`);
  }
  if (to?.isDirectory() && !from.isDirectory()) {
    refuse('NON_DIR_TO_DIR', dest, `cannot overwrite directory ${dest} with non-directory ${src}`);
  }
  if (from.isSocket()) refuse('SOCKET', dest, `cannot copy a socket file: ${dest}`);
  if (from.isFIFO()) refuse('FIFO_PIPE', dest, `cannot copy a FIFO pipe: ${dest}`);
}

// Makes the folder that will hold dest, once sure that it is not inside src, even through a link.
function* prepareParent(src, dest, from, options) {
  for (let folder = resolve(dest); from.isDirectory() && folder !== '/';) {
    folder = dirname(folder);
    if (isSameFile(from, yield* statIfThere('stat', folder))) {
      refuse('EINVAL', dest, `cannot copy ${src} to a subdirectory of self ${dest}`);
    }
  }
  if (from.isDirectory() && !options.recursive) {
    throw require('./errors.js').isDirectoryError('cp', src, `${src} is a directory (not copied)`);
  }
  yield ['mkdir', dirname(dest), { recursive: true }];
}

function* copy(src, dest, options, isRoot) {
  if (options.filter && !(yield ['call', options.filter, src, dest])) return;
  const look = options.dereference ? 'stat' : 'lstat';
  const from = yield [look, src, { bigint: true }];
  const to = yield* statIfThere(look, dest);
  checkKinds(src, dest, from, to);
  if (isRoot) yield* prepareParent(src, dest, from, options);
  if (from.isDirectory()) yield* copyFolder(src, dest, from, to, options);
  else if (from.isSymbolicLink()) yield* copyLink(src, dest, to, options);
  else yield* copyFile(src, dest, from, to, options);
}

function* copyFolder(src, dest, from, to, options) {
  if (!to) yield ['mkdir', dest];
  for (const name of yield ['readdir', src]) yield* copy(join(src, name), join(dest, name), options, false);
  if (!to) yield ['chmod', dest, Number(from.mode)];
}

function* copyFile(src, dest, from, to, options) {
  if (to && !options.force) {
    if (options.errorOnExist) refuse('EEXIST', dest, `${dest} already exists`);
    return;
  }
  if (to) yield ['unlink', dest];
  yield ['copyFile', src, dest, options.mode];
  if (!options.preserveTimestamps) return;
  const { atime, mtime, mode } = yield ['stat', src]; // afresh, because copying changed atime
  yield ['chmod', dest, mode | OWNER_MAY_WRITE];
  yield ['utimes', dest, atime, mtime];
  yield ['chmod', dest, mode];
}

function* copyLink(src, dest, to, options) {
  let target = yield ['readlink', src];
  if (!options.verbatimSymlinks && !isAbsolute(target)) target = resolve(dirname(src), target);
  if (to?.isSymbolicLink()) {
    const oldTarget = resolve(dirname(dest), yield ['readlink', dest]);
    if ((yield* statIfThere('stat', src))?.isDirectory()) {
      if (isWithin(target, oldTarget))
        refuse('EINVAL', dest, `cannot copy ${target} to a subdirectory of self ${oldTarget}`);
      if (isWithin(oldTarget, target))
        refuse('SYMLINK_TO_SUBDIRECTORY', dest, `cannot overwrite ${oldTarget} with ${target}`);
    }
    yield ['unlink', dest];
  }
  yield ['symlink', target, dest];
}

function plan(src, dest, given) {
  const options = checkedOptions(given);
  return copy(toPath(src, 'src'), toPath(dest, 'dest'), options, true);
}

const cpSync = (src, dest, options) => runSync(plan(src, dest, options));
const cpPromised = (src, dest, options) => run(plan(src, dest, options));

function cp(src, dest, options, callback) {
  if (typeof options === 'function') return cp(src, dest, undefined, options);
  validateFunction(callback, 'cb');
  cpPromised(src, dest, options).then(
    () => nextTick(callback, null),
    (error) => nextTick(callback, error),
  );
}

module.exports = { cp, cpPromised, cpSync };

// glob(): finds the paths that match a pattern.
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateBoolean, validateFunction, validateObject, validateString } = require('internal/validators');
const { basename, dirname, join, resolve } = require('path');
const { GLOBSTAR, compileGlob, globMatcher, matchesSegment } = require('../internal/glob.js');
const { run, runSync, unless } = require('./steps.js');

const { fs, toPath } = binding;

const UNREADABLE = ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG'];
// In the order of fs.constants.UV_DIRENT_FILE and those after it.
const KINDS = ['isFile', 'isDirectory', 'isSymbolicLink', 'isFIFO', 'isSocket', 'isCharacterDevice', 'isBlockDevice'];

function patternsOf(value, name) {
  if (!Array.isArray(value)) return [validateString(value, name)];
  return value.map((pattern, index) => validateString(pattern, `${name}[${index}]`));
}

// A search is a stack of places: a path, and the segments of a pattern still to match below it.
class Search {
  #places;
  #visited = new Set();
  #reported = new Set();

  constructor(pattern, options = {}) {
    const { cwd = '.', exclude, followSymlinks, withFileTypes } = validateObject(options, 'options');
    this.cwd = toPath(cwd, 'options.cwd');
    this.withFileTypes = Boolean(withFileTypes);
    this.followsLinks = validateBoolean(followSymlinks ?? false, 'options.followSymlinks');
    this.excludes = this.#exclusion(exclude);
    const alternatives = patternsOf(pattern, 'patterns').flatMap(compileGlob);
    this.#places = alternatives.reverse().map((segments, id) => {
      const absolute = segments[0] === '' && segments.length > 1;
      return { path: absolute ? '/' : '.', segments, id, at: absolute ? 1 : 0 };
    });
  }

  #exclusion(exclude) {
    if (exclude === undefined || exclude === null) return () => false;
    if (typeof exclude === 'function') return (path, entry) => exclude(this.withFileTypes ? entry : path);
    if (!Array.isArray(exclude)) throw invalidArgType('options.exclude', ['string[]', 'function'], exclude);
    const matchers = patternsOf(exclude, 'options.exclude').map((pattern) => globMatcher(resolve(this.cwd, pattern)));
    return (path) => matchers.some((matches) => matches(resolve(this.cwd, path)));
  }

  // Returns the next match, or undefined when there are no more.
  *next() {
    while (this.#places.length > 0) {
      const place = this.#places.pop();
      const key = `${place.id} ${place.at} ${place.path}`;
      if (this.#visited.has(key)) continue;
      this.#visited.add(key);
      if (place.at < place.segments.length) {
        for (const child of (yield* this.#below(place)).reverse()) this.#places.push(child);
      } else if (!this.#reported.has(place.path)) {
        this.#reported.add(place.path);
        return this.withFileTypes ? (place.entry ?? (yield* this.#entryAt(place.path))) : place.path;
      }
    }
  }

  *#entryAt(path) {
    const stats = yield* unless(UNREADABLE, ['lstat', this.#located(path)]);
    const kind = KINDS.findIndex((test) => stats?.[test]()) + 1;
    return stats && new fs.Dirent(basename(path), kind, dirname(this.#located(path)));
  }

  #located(path) {
    return path.startsWith('/') ? path : join(this.cwd, path);
  }

  *#below(place) {
    const { path, segments, at } = place;
    const segment = segments[at];
    if (segment === '') {
      const stats = yield* unless(UNREADABLE, ['stat', this.#located(path)]);
      return stats?.isDirectory() && segments.length > 1 ? [{ ...place, at: at + 1 }] : [];
    }
    const places = [];
    const add = (name, entry, next, linkedFrom = place.linkedFrom) => {
      const child = join(path, name);
      if (entry && !this.excludes(child, entry)) places.push({ ...place, path: child, entry, at: next, linkedFrom });
    };
    if (typeof segment === 'string') {
      add(segment, yield* this.#entryAt(join(path, segment)), at + 1);
      return places;
    }
    const entries = yield* unless(UNREADABLE, ['readdir', this.#located(path), { withFileTypes: true }]);
    if (entries && segment === GLOBSTAR) places.push({ ...place, at: at + 1 });
    const last = at === segments.length - 1;
    for (const entry of entries ?? []) {
      if (!matchesSegment(segment, entry.name)) continue;
      const mayFollow = segment === GLOBSTAR && this.followsLinks && entry.isSymbolicLink();
      const linkedFrom = mayFollow && (yield* this.#follow(place, entry.name));
      if (linkedFrom) add(entry.name, entry, at, linkedFrom);
      else if (segment === GLOBSTAR && entry.isDirectory()) add(entry.name, entry, at);
      else if (last || segment !== GLOBSTAR) add(entry.name, entry, at + 1);
    }
    return places;
  }

  // Returns the real folders that the way has left by links, unless this one leads to no folder or in a circle.
  *#follow({ path, linkedFrom = [] }, name) {
    const target = yield* unless(UNREADABLE, ['realpath', this.#located(join(path, name))]);
    if (!target || !(yield* unless(UNREADABLE, ['stat', target]))?.isDirectory()) return undefined;
    const folders = [...linkedFrom, yield ['realpath', this.#located(path)]];
    return folders.some((folder) => join(folder, '/').startsWith(join(target, '/'))) ? undefined : folders;
  }

  *all() {
    const matches = [];
    for (let match = yield* this.next(); match !== undefined; match = yield* this.next()) matches.push(match);
    return matches;
  }
}

const globSync = (pattern, options) => runSync(new Search(pattern, options).all());

function glob(pattern, options, callback) {
  if (typeof options === 'function') return glob(pattern, undefined, options);
  validateFunction(callback, 'cb');
  run(new Search(pattern, options).all()).then(
    (matches) => nextTick(callback, null, matches),
    (error) => nextTick(callback, error),
  );
}

async function* globIterator(pattern, options) {
  const search = new Search(pattern, options);
  for (let match = await run(search.next()); match !== undefined; match = await run(search.next())) yield match;
}

module.exports = { glob, globIterator, globSync };

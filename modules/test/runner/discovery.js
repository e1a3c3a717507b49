// Finds test files.
const { globSync, readdirSync, statSync } = require('fs');
const { plainError } = require('internal/errors');
const { basename, join, resolve } = require('path');

const SCRIPT = /\.[cm]?[jt]s$/;
const TEST_NAME = /^(test(-.*)?|.*[._-]test)\.[^.]+$/;

const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();

// Every script below a folder named "test" counts.
function search(cwd, folder, takesAll, onFolder) {
  onFolder?.(resolve(cwd, folder));
  let entries;
  try {
    entries = readdirSync(resolve(cwd, folder), { withFileTypes: true });
  } catch (error) {
    if (error.code === 'EACCES' || error.code === 'ENOENT') return [];
    throw error;
  }
  return entries.flatMap((entry) => {
    const { name } = entry;
    if (name.startsWith('.') || name === 'node_modules') return [];
    const path = join(folder, name);
    if (entry.isDirectory()) return search(cwd, path, takesAll || name === 'test', onFolder);
    return SCRIPT.test(name) && (takesAll || TEST_NAME.test(name)) && isFile(resolve(cwd, path)) ? [path] : [];
  });
}

function expand(patterns, cwd) {
  const exclude = (path) => basename(path) === 'node_modules';
  // The shell may have expanded a pattern into a name with brackets in it.
  const matchesOf = (pattern) =>
    isFile(resolve(cwd, pattern)) ? [join(pattern)] : globSync(pattern, { cwd, exclude });
  const found = patterns.flatMap(matchesOf);
  if (found.length === 0 && !patterns.some((pattern) => /[*?[{(]/.test(pattern))) {
    throw plainError(Error, 'ERR_TEST_FILES_NOT_FOUND', `Could not find '${patterns.join(', ')}'`);
  }
  return [...new Set(found)];
}

// onFolder hears of each folder that the default search enters.
function findTestFiles({ files, globPatterns, cwd, shard }, onFolder) {
  const found =
    files ?? (globPatterns.length > 0 ? expand(globPatterns, cwd) : search(cwd, '.', false, onFolder)).sort();
  return shard ? found.filter((_, at) => at % shard.total === shard.index - 1) : found;
}

module.exports = { findTestFiles };

// Temporary folders that `using` removes.
const { resolve } = require('path');
const process = require('process');

const { fs, promised } = binding;

// The path is resolved against the folder that was current when it was made.
function disposable(path, cwd, rm, disposeSymbol) {
  const remove = () => rm(resolve(cwd, String(path)), { recursive: true, force: true });
  return { __proto__: null, path, remove, [disposeSymbol]: remove };
}

function mkdtempDisposableSync(prefix, options) {
  return disposable(fs.mkdtempSync(prefix, options), process.cwd(), fs.rmSync, Symbol.dispose);
}

async function mkdtempDisposable(prefix, options) {
  const cwd = process.cwd();
  return disposable(await promised.mkdtemp(prefix, options), cwd, promised.rm, Symbol.asyncDispose);
}

module.exports = { mkdtempDisposable, mkdtempDisposableSync };

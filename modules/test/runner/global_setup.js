// --test-global-setup: a module whose functions run before and after all the tests.
const { validateFunction } = require('internal/validators');
const { resolve } = require('path');
const { pathToFileURL } = require('url');

// Resolves with the module's globalTeardown, if it has one.
async function setUp(path, cwd) {
  const file = resolve(cwd, path);
  const loaded = await binding.importFrom(file, pathToFileURL(file).href);
  const { globalSetup, globalTeardown } = { ...loaded.default, ...loaded };
  if (globalTeardown) validateFunction(globalTeardown, 'globalSetupModule.globalTeardown');
  if (globalSetup) await validateFunction(globalSetup, 'globalSetupModule.globalSetup')();
  return globalTeardown;
}

module.exports = { setUp };

// require('module').
const { invalidArgType, invalidArgValue, missingArgs, notSupported } = require('internal/errors');
const { exportLazily } = require('internal/runtime');
const { validateBoolean, validateObject, validateOneOf, validateString } = require('internal/validators');

const { Module } = binding;

const isURL = (value) => typeof value?.href === 'string' && typeof value.protocol === 'string';

function pathOf(location) {
  if (typeof location === 'string' && location.startsWith('/')) return location;
  try {
    if (typeof location === 'string' || isURL(location)) return require('url').fileURLToPath(location);
  } catch {
    // Reported below, like any other bad value.
  }
  throw invalidArgValue('filename', location, 'must be a file URL object, file URL string, or absolute path string');
}

Module.createRequire = function createRequire(filename) {
  const path = pathOf(filename);
  return binding.createRequire(path.endsWith('/') ? `${path}noop.js` : path);
};

Module.findPackageJSON = function findPackageJSON(specifier, base = 'data:') {
  if (arguments.length === 0) throw missingArgs('specifier');
  if (typeof specifier === 'symbol') throw invalidArgType('specifier', 'string', specifier);
  if (typeof base !== 'string' && !isURL(base)) throw invalidArgType('base', 'string', base);
  return binding.findPackageJSON(`${specifier}`, `${base}`);
};

Module.registerHooks = (hooks) => require('./hooks.js').registerHooks(hooks);

Module.register = (specifier, parent, options) => require('./register.js').register(specifier, parent, options);
Object.defineProperty(Module, Symbol.for('minijs.serveHooks'), { value: () => require('./hooks_thread.js').serve() });

exportLazily(Module, require, {
  './source_map.js': ['SourceMap'],
  './mapped_stacks.js': ['findSourceMap', 'getSourceMapsSupport', 'setSourceMapsSupport'],
});

// Either mode keeps each token at its line and column, so no source map is needed.
Module.stripTypeScriptTypes = function stripTypeScriptTypes(code, options = {}) {
  validateString(code, 'code');
  const { mode = 'strip', sourceMap = false, sourceUrl = '' } = validateObject(options, 'options');
  validateOneOf(mode, 'options.mode', ['strip', 'transform']);
  validateString(sourceUrl, 'options.sourceUrl');
  if (mode === 'strip') validateOneOf(sourceMap, 'options.sourceMap', [false, undefined]);
  if (validateBoolean(sourceMap, 'options.sourceMap')) throw notSupported('The sourceMap option');
  return binding.stripTypes(code, sourceUrl) + (sourceUrl && `\n\n//# sourceURL=${sourceUrl}`);
};

// goja's programs cannot be saved. Tools ask on every start, and carry on when told so.
const compileCacheStatus = Object.freeze({ __proto__: null, FAILED: 0, ENABLED: 1, ALREADY_ENABLED: 2, DISABLED: 3 });
Module.constants = Object.freeze({ __proto__: null, compileCacheStatus });
Module.enableCompileCache = () => ({ status: compileCacheStatus.FAILED, message: 'minijs has no compile cache' });
Module.getCompileCacheDir = () => undefined;
Module.flushCompileCache = () => {};

module.exports = Module;

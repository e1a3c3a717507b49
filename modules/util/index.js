// require('util').
const { invalidArgType } = require('internal/errors');
const { inspect, format, formatWithOptions } = require('internal/inspect');
const { defineLazy, exportLazily } = require('internal/runtime');

function inherits(ctor, superCtor) {
  if (ctor === undefined || ctor === null) throw invalidArgType('ctor', 'function', ctor);
  if (superCtor === undefined || superCtor === null) throw invalidArgType('superCtor', 'function', superCtor);
  if (superCtor.prototype === undefined) throw invalidArgType('superCtor.prototype', 'Object', undefined);
  Object.defineProperty(ctor, 'super_', { __proto__: null, value: superCtor, writable: true, configurable: true });
  Object.setPrototypeOf(ctor.prototype, superCtor.prototype);
}

function isDeepStrictEqual(a, b, skipPrototype) {
  return binding.isDeepEqual(a, b, skipPrototype ? 'skipPrototype' : 'strict');
}

module.exports = {
  format,
  formatWithOptions,
  inherits,
  inspect,
  isDeepStrictEqual,
  getCallSites: binding.getCallSites,
  getSystemErrorMap: binding.getSystemErrorMap,
  getSystemErrorMessage: binding.getSystemErrorMessage,
  getSystemErrorName: binding.getSystemErrorName,
  parseEnv: binding.parseEnv,
  stripVTControlCharacters: binding.stripVTControlCharacters,
  toUSVString: binding.toUSVString,
};

defineLazy(module.exports, 'types', () => binding.types);
exportLazily(module.exports, require, {
  './promisify.js': ['promisify'],
  './callbackify.js': ['callbackify'],
  './deprecate.js': ['deprecate'],
  './debuglog.js': ['debug', 'debuglog'],
  './style_text.js': ['styleText'],
  './parse_args.js': ['parseArgs'],
  './mime.js': ['MIMEType', 'MIMEParams'],
  './diff.js': ['diff'],
  '../events/shared.js': ['transferableAbortController', 'transferableAbortSignal'],
  './signals.js': ['aborted', 'convertProcessSignalToExitCode'],
  './legacy.js': ['isArray', '_extend', '_errnoException', '_exceptionWithHostPort'],
  encoding: ['TextDecoder', 'TextEncoder'],
});

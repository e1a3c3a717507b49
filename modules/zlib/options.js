// Checks each format's options, and turns them into the binding's settings.

const { invalidArgType, nodeError, notSupported, outOfRange } = require('internal/errors');
const { validateInteger } = require('internal/validators');
const { constants } = require('./constants.js');

// The binding's kinds of flush.
const Flush = { continue: 0, sync: 1, full: 2, finish: 3, salvage: 4 };

function numberOr(value, name, min, max, fallback) {
  if (value === undefined || Number.isNaN(value)) return fallback;
  if (typeof value !== 'number') throw invalidArgType(name, 'number', value);
  if (!Number.isFinite(value)) throw outOfRange(name, 'a finite number', value);
  if (value >= min && value <= max) return Math.trunc(value);
  throw outOfRange(name, max === Infinity ? `>= ${min}` : `>= ${min} and <= ${max}`, value);
}

function dictionaryOf({ dictionary }) {
  if (dictionary === undefined || ArrayBuffer.isView(dictionary) || dictionary instanceof ArrayBuffer)
    return dictionary;
  throw invalidArgType('options.dictionary', ['Buffer', 'TypedArray', 'DataView', 'ArrayBuffer'], dictionary);
}

// prefix is 'options.' in a constructor, and empty in params().
function tuning(level, strategy, prefix) {
  const tuned = {
    level: numberOr(level, `${prefix}level`, constants.Z_MIN_LEVEL, constants.Z_MAX_LEVEL, constants.Z_DEFAULT_LEVEL),
    strategy: numberOr(strategy, `${prefix}strategy`, 0, constants.Z_FIXED, constants.Z_DEFAULT_STRATEGY),
  };
  return { ...tuned, huffmanOnly: tuned.strategy === constants.Z_HUFFMAN_ONLY };
}

function zlibSettings(options, format, decode) {
  // A decoder may take the size from the stream's header, which 0 asks for.
  const fromHeader = decode && format !== 'raw' && (options.windowBits === 0 || options.windowBits === null);
  const least = format === 'gzip' && !decode ? 9 : 8;
  const windowBits = fromHeader ? 15 : numberOr(options.windowBits, 'options.windowBits', least, 15, 15);
  const tuned = tuning(options.level, options.strategy, 'options.');
  numberOr(options.memLevel, 'options.memLevel', constants.Z_MIN_MEMLEVEL, constants.Z_MAX_MEMLEVEL);
  return { ...tuned, windowBits, dictionary: dictionaryOf(options) };
}

// Returns options.params by number. library is 'Brotli' or 'zstd'.
function paramsOf(options, library, highestKey) {
  const params = new Map();
  for (const [text, value] of Object.entries(options.params ?? {})) {
    const key = Number(text);
    if (!(key >= 0 && key <= highestKey) || params.has(key)) {
      const code = `ERR_${library.toUpperCase()}_INVALID_PARAM`;
      throw nodeError(RangeError, code, `${text} is not a valid ${library} parameter`);
    }
    if (typeof value !== 'number' && typeof value !== 'boolean') {
      throw invalidArgType('options.params[key]', 'number', value);
    }
    params.set(key, Math.trunc(value) || 0);
  }
  return params;
}

const clamp = (value, min, max) => Math.min(max, Math.max(min, value));
const initializationFailed = (message) => nodeError(Error, 'ERR_ZLIB_INITIALIZATION_FAILED', message);

function brotliSettings(options) {
  const params = paramsOf(options, 'Brotli', constants.BROTLI_PARAM_NDIRECT);
  if (params.get(constants.BROTLI_PARAM_DISABLE_LITERAL_CONTEXT_MODELING) > 1) {
    throw initializationFailed('Initialization failed');
  }
  if (dictionaryOf(options)) throw notSupported('A Brotli dictionary');
  return {
    level: clamp(params.get(constants.BROTLI_PARAM_QUALITY) ?? constants.BROTLI_DEFAULT_QUALITY, 0, 11),
    windowBits: clamp(params.get(constants.BROTLI_PARAM_LGWIN) ?? constants.BROTLI_DEFAULT_WINDOW, 10, 24),
  };
}

function zstdSettings(options, _, decode) {
  const params = paramsOf(options, 'zstd', decode ? constants.ZSTD_d_windowLogMax : constants.ZSTD_c_overlapLog);
  const windowBits = decode
    ? params.get(constants.ZSTD_d_windowLogMax) || 27
    : params.get(constants.ZSTD_c_windowLog) || 21;
  if (params.get(constants.ZSTD_c_strategy) > constants.ZSTD_btultra2 || windowBits < 10 || windowBits > 31) {
    throw initializationFailed('Setting parameter failed');
  }
  const { pledgedSrcSize } = options;
  return {
    level: params.get(constants.ZSTD_c_compressionLevel) || constants.ZSTD_CLEVEL_DEFAULT,
    windowBits: decode ? windowBits : Math.min(windowBits, 29),
    checksum: params.get(constants.ZSTD_c_checksumFlag),
    dictionary: dictionaryOf(options),
    pledgedSize:
      pledgedSrcSize === undefined ? undefined : validateInteger(pledgedSrcSize, 'options.pledgedSrcSize', 0),
  };
}

// flushes lists what each of the library's flush constants means; full and finish are two of those.
const zlibFamily = {
  settings: zlibSettings,
  flushes: [Flush.continue, Flush.sync, Flush.sync, Flush.full, Flush.finish, Flush.sync],
  full: constants.Z_FULL_FLUSH,
  finish: constants.Z_FINISH,
};
const families = {
  brotli: {
    settings: brotliSettings,
    flushes: [Flush.continue, Flush.sync, Flush.finish, Flush.sync],
    full: 1,
    finish: 2,
  },
  zstd: { settings: zstdSettings, flushes: [Flush.continue, Flush.sync, Flush.finish], full: 1, finish: 2 },
};

module.exports = { Flush, familyOf: (format) => families[format] ?? zlibFamily, numberOr, tuning };

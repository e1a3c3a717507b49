// Checks the arguments of Node's Worker, and turns them into the settings of a thread.

const { invalidArgType, invalidArgValue, nodeError } = require('internal/errors');
const { validateArray } = require('internal/validators');
const { isAbsolute, resolve } = require('path');

const SHARE_ENV = Symbol.for('nodejs.worker_threads.SHARE_ENV');
const EVAL_NAME = '[worker eval]';

function entryOf(filename, isSource) {
  if (isSource) {
    if (typeof filename === 'string') return { source: filename, name: EVAL_NAME };
    throw invalidArgValue('options.eval', isSource, "must be false when 'filename' is not a string");
  }
  if (filename?.protocol === 'data:') return { url: filename.href };
  if (filename?.href && filename.protocol) return { path: require('url').fileURLToPath(filename) };
  if (typeof filename !== 'string') throw invalidArgType('filename', ['string', 'URL'], filename);
  if (isAbsolute(filename) || /^\.\.?\//.test(filename)) return { path: resolve(filename) };
  const scheme = /^(file:\/\/|data:)/.exec(filename)?.[1];
  const rule =
    "The worker script or module filename must be an absolute path or a relative path starting with './' or '../'.";
  const hint = scheme ? ` Wrap ${scheme} URLs with \`new URL\`.` : '';
  throw nodeError(TypeError, 'ERR_WORKER_PATH', `${rule}${hint} Received "${filename}"`);
}

function environmentOf(env) {
  if (env === undefined || env === null) return {};
  if (env === SHARE_ENV) return { shareEnv: true };
  if (typeof env !== 'object')
    throw invalidArgType('options.env', ['object', 'undefined', 'null', 'worker_threads.SHARE_ENV'], env);
  return { env: Object.entries(env).map(([name, value]) => `${name}=${value}`) };
}

function settingsOf(filename, options) {
  const execArgv = options.execArgv ? validateArray(options.execArgv, 'options.execArgv').map(String) : undefined;
  const argv = options.argv ? validateArray(options.argv, 'options.argv').map(String) : [];
  const entry = entryOf(filename, options.eval);
  const keepDescriptors = !(options.trackUnmanagedFds ?? true);
  return {
    ...entry,
    ...environmentOf(options.env),
    keepDescriptors,
    execArgv,
    argv: [entry.path ?? EVAL_NAME, ...argv],
  };
}

module.exports = { settingsOf };

// Checks a call's arguments and turns them into what the binding runs.
const process = require('process');
const { invalidArgType, invalidArgValue, nodeError, outOfRange } = require('internal/errors');
const { deprecate } = require('internal/runtime');
const { validateBoolean, validateObject, validateString } = require('internal/validators');

const DEFAULT_MAX_BUFFER = 1024 * 1024;

const isGiven = (value) => value !== undefined && value !== null;

/** The system ends a string at a zero byte, so one inside would cut it short unseen. */
function refuseNullBytes(value, name) {
  if (typeof value === 'string' && value.includes('\0')) {
    throw invalidArgValue(name, value, 'must be a string without null bytes');
  }
  return value;
}

const textFrom = (value, name) => refuseNullBytes(validateString(value, name), name);

function pathFrom(value, name) {
  const path = value?.href && value.protocol ? require('url').fileURLToPath(value) : value;
  if (typeof path !== 'string' && !(path instanceof Uint8Array))
    throw invalidArgType(name, ['string', 'Buffer', 'URL'], path);
  const text = typeof path === 'string' ? path : require('buffer').Buffer.from(path).toString();
  if (text.includes('\0')) throw invalidArgValue(name, path, 'must be a string, Uint8Array, or URL without null bytes');
  return text;
}

function signalNumberOf(signal) {
  const { signals } = require('os').constants;
  if (typeof signal === 'number' && Object.values(signals).includes(signal)) return signal;
  if (typeof signal === 'string' && Object.hasOwn(signals, signal.toUpperCase())) return signals[signal.toUpperCase()];
  throw nodeError(TypeError, 'ERR_UNKNOWN_SIGNAL', `Unknown signal: ${String(signal)}`);
}

function killSignalFrom({ killSignal }) {
  if (isGiven(killSignal) && typeof killSignal !== 'string' && typeof killSignal !== 'number') {
    throw invalidArgType('options.killSignal', ['string', 'number'], killSignal);
  }
  return signalNumberOf(killSignal ?? 'SIGTERM');
}

function timeoutFrom({ timeout }) {
  if (isGiven(timeout) && !(Number.isInteger(timeout) && timeout >= 0)) {
    throw outOfRange('timeout', 'an unsigned integer', timeout);
  }
  return timeout ?? 0;
}

function maxBufferFrom(options) {
  const { maxBuffer } = { maxBuffer: DEFAULT_MAX_BUFFER, ...options };
  if (isGiven(maxBuffer) && !(typeof maxBuffer === 'number' && maxBuffer >= 0)) {
    throw outOfRange('options.maxBuffer', 'a positive number', maxBuffer);
  }
  return maxBuffer ?? Infinity;
}

function environmentFrom(env) {
  const pairs = [];
  // Inherited properties count, so that Object.create(process.env) works.
  for (const name in env) {
    const value = env[name];
    if (value === undefined) continue;
    const pair = `${name}=${value}`;
    if (pair.includes('\0')) refuseNullBytes(name.includes('\0') ? name : `${value}`, `options.env['${name}']`);
    pairs.push(pair);
  }
  return pairs;
}

/** Sorts out (file, [args], [options]). The result also keeps the options that were given. */
function commandFrom(file, givenArgs, givenOptions) {
  if (textFrom(file, 'file') === '') throw invalidArgValue('file', file, 'cannot be empty');
  const hasArgs = Array.isArray(givenArgs);
  if (!hasArgs && isGiven(givenArgs) && typeof givenArgs !== 'object')
    throw invalidArgType('args', 'object', givenArgs);
  const args = hasArgs ? givenArgs.map((arg, index) => refuseNullBytes(arg, `args[${index}]`)) : [];
  const given = hasArgs || !isGiven(givenArgs) ? givenOptions : givenArgs;
  const options = { __proto__: null, ...(given === undefined ? null : validateObject(given, 'options')) };
  const { argv0, cwd, env, shell } = options;

  for (const name of ['detached', 'windowsHide', 'windowsVerbatimArguments']) {
    if (isGiven(options[name])) validateBoolean(options[name], `options.${name}`);
  }
  for (const name of ['uid', 'gid']) {
    const id = options[name];
    if (isGiven(id) && (typeof id !== 'number' || id !== (id | 0)))
      throw invalidArgType(`options.${name}`, 'int32', id);
  }
  if (isGiven(shell) && typeof shell !== 'boolean' && typeof shell !== 'string') {
    throw invalidArgType('options.shell', ['boolean', 'string'], shell);
  }
  if (isGiven(argv0)) textFrom(argv0, 'options.argv0');
  if (isGiven(cwd)) options.cwd = pathFrom(cwd, 'options.cwd');

  if (shell && args.length > 0) {
    deprecate(
      'Passing args to a child process with shell option true can lead to security vulnerabilities, ' +
        'as the arguments are not escaped, only concatenated.',
      'DEP0190',
    );
  }
  options.file = file;
  if (shell) options.file = shell === true ? '/bin/sh' : refuseNullBytes(shell, 'options.shell');
  options.args = [argv0 ?? options.file, ...(shell ? ['-c', [file, ...args].join(' ')] : args)];
  options.envPairs = environmentFrom(env || process.env);
  return options;
}

/** Sorts out execFile's (file, [args], [options], [callback]). */
function execFileArgumentsFrom(rest) {
  const [args, options, callback] = [[], {}, undefined].map((fallback, slot) => {
    const [next] = rest;
    const fits = [Array.isArray(next), typeof next === 'object' && !Array.isArray(next), typeof next === 'function'][
      slot
    ];
    return !isGiven(next) || fits ? (rest.shift() ?? fallback) : fallback;
  });
  if (callback === undefined && isGiven(rest[0])) {
    throw Array.isArray(rest[0])
      ? invalidArgType('options', 'Object', rest[0])
      : invalidArgType('callback', 'Function', rest[0]);
  }
  return { args, options: { __proto__: null, ...options }, callback };
}

/** The options with which exec() runs its command. */
function shellOptionsFrom(command, options) {
  textFrom(command, 'command');
  const copy = { __proto__: null, ...options };
  if (typeof copy.shell !== 'string') copy.shell = true;
  return copy;
}

module.exports = {
  commandFrom,
  execFileArgumentsFrom,
  killSignalFrom,
  maxBufferFrom,
  pathFrom,
  refuseNullBytes,
  shellOptionsFrom,
  signalNumberOf,
  timeoutFrom,
};

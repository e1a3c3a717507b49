// What an emitter does when something goes wrong.
const { nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');

const inspect = (value, options) => require('internal/inspect').inspect(value, options);

function emitLeakWarning(message, details) {
  const warning = new Error(message);
  warning.name = 'MaxListenersExceededWarning';
  require('process').emitWarning(Object.assign(warning, details));
}

function warnOfLeak(emitter, type, list, limit) {
  list.warned = true;
  emitLeakWarning(
    `Possible EventEmitter memory leak detected. ${list.length} ${String(type)} listeners added to ` +
      `${inspect(emitter, { depth: -1 })}. MaxListeners is ${limit}. Use emitter.setMaxListeners() to increase limit`,
    { emitter, type, count: list.length },
  );
}

function unhandledError(value) {
  if (value instanceof Error) return value;
  let description;
  try {
    description = inspect(value);
  } catch {
    description = value;
  }
  const error = nodeError(Error, 'ERR_UNHANDLED_ERROR', `Unhandled error. (${description})`);
  error.context = value;
  return error;
}

function captureRejection(emitter, result, type, args) {
  function report(error) {
    const handler = emitter[Symbol.for('nodejs.rejection')];
    if (typeof handler === 'function') return handler.call(emitter, error, type, ...args);
    // An 'error' listener that rejects in turn must not come back here.
    const captured = emitter[binding.kCapture];
    emitter[binding.kCapture] = false;
    try {
      return emitter.emit('error', error);
    } finally {
      emitter[binding.kCapture] = captured;
    }
  }
  try {
    const { then } = result;
    // On a tick, a throw from the report is an uncaught exception rather than another rejection.
    if (typeof then === 'function') then.call(result, undefined, (error) => nextTick(report, error));
  } catch (error) {
    emitter.emit('error', error);
  }
}

module.exports = { emitLeakWarning, warnOfLeak, unhandledError, captureRejection };

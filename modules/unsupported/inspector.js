// There is no inspector. Process managers connect a session in case it is needed later, so only its commands fail.
const EventEmitter = require('events');
const { notSupported } = require('internal/errors');
const { nextTick } = require('internal/runtime');

let hasWarned = false;

class Session extends EventEmitter {
  connect() {}

  connectToMainThread() {}

  disconnect() {}

  post(method, ...rest) {
    const error = notSupported(`The inspector's ${method}`);
    const callback = rest.find((arg) => typeof arg === 'function');
    if (callback) return nextTick(callback, error);
    if (!hasWarned) require('process').emitWarning(error.message, 'UnsupportedWarning');
    hasWarned = true;
  }
}

module.exports = {
  ...require('../internal/refuse.js')('inspector', 'open close waitForDebugger'),
  Session,
  url: () => undefined,
};

// Runs code that a timeout or Ctrl-C may stop.
const { validateBoolean, validateUint32 } = require('internal/validators');

function runInterruptibly(run, { timeout, breakOnSigint = false, displayErrors = true }) {
  validateBoolean(displayErrors, 'options.displayErrors');
  if (timeout !== undefined) validateUint32(timeout, 'options.timeout', 1);
  validateBoolean(breakOnSigint, 'options.breakOnSigint');
  return timeout || breakOnSigint ? binding.callInterruptibly(run, timeout ?? 0, breakOnSigint) : run();
}

module.exports = { runInterruptibly };

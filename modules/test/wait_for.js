// t.waitFor(): calls a function until it stops throwing.
const { validateFunction, validateNumber, validateObject } = require('internal/validators');
const { clearTimeout, setTimeout } = require('./real_timers.js');

function waitFor(condition, options = {}) {
  validateFunction(condition, 'condition');
  const { interval = 50, timeout = 1000 } = validateObject(options, 'options');
  validateNumber(interval, 'options.interval', 0, 2 ** 31 - 1);
  validateNumber(timeout, 'options.timeout', 0, 2 ** 31 - 1);
  const expiry = new Error('waitFor() timed out');
  return new Promise((resolve, reject) => {
    let retry;
    let hasExpired = false;
    const deadline = setTimeout(() => {
      hasExpired = true;
      clearTimeout(retry);
      reject(expiry);
    }, timeout);
    (async function poll() {
      try {
        resolve(await condition());
        clearTimeout(deadline);
      } catch (error) {
        expiry.cause = error;
        if (!hasExpired) retry = setTimeout(poll, interval);
      }
    })();
  });
}

module.exports = { waitFor };

// The promise version of watch().
const { abortError, nodeError } = require('internal/errors');
const { validateBoolean, validateInteger, validateObject, validateOneOf } = require('internal/validators');
const process = require('process');

async function* watch(filename, options = {}) {
  binding.toPath(filename, 'filename');
  const { persistent = true, maxQueue = 2048, overflow = 'ignore', signal } = validateObject(options, 'options');
  validateBoolean(persistent, 'options.persistent');
  validateInteger(maxQueue, 'options.maxQueue');
  validateOneOf(overflow, 'options.overflow', ['ignore', 'error']);

  const watcher = require('./watch.js').watch(filename, options);
  let queue = [];
  let failure;
  let wake;
  const fail = (error) => {
    failure ??= error;
    wake?.();
  };
  watcher.on('error', fail).on('close', () => signal?.aborted && wake?.());
  watcher.on('change', (eventType, name) => {
    if (queue.length < maxQueue) queue.push({ __proto__: null, eventType, filename: name });
    else if (overflow === 'ignore') process.emitWarning('fs.watch maxQueue exceeded');
    else fail(nodeError(Error, 'ERR_FS_WATCH_QUEUE_OVERFLOW', `fs.watch() queued more than ${maxQueue} events`));
    wake?.();
  });
  try {
    for (;;) {
      if (signal?.aborted) throw abortError(signal.reason);
      if (failure) throw failure;
      const batch = queue;
      queue = [];
      if (batch.length === 0) await new Promise((resolve) => (wake = resolve));
      yield* batch;
    }
  } finally {
    watcher.close();
  }
}

module.exports = { watch };

// for await over a Readable.
const { validateObject } = require('internal/validators');
const { combineErrors } = require('../internal/errors/streams.js');
const { finished } = require('./finished.js');

async function* chunksOf(stream, destroyOnReturn) {
  let wake = null;
  let over = false;
  let failure = null;
  const onProgress = () => wake?.();
  stream.on('readable', onProgress);
  const stopWatching = finished(stream, { writable: false }, (error) => {
    over = true;
    if (error) failure = combineErrors(failure, error);
    onProgress();
  });

  try {
    for (;;) {
      const chunk = stream.destroyed ? null : stream.read();
      if (chunk !== null) yield chunk;
      else if (failure) throw failure;
      else if (over) return;
      else await new Promise((resolve) => (wake = resolve));
    }
  } catch (error) {
    over = true;
    failure = combineErrors(failure, error);
    throw failure;
  } finally {
    if ((failure || destroyOnReturn) && (!over || stream._readableState.autoDestroy)) {
      require('./teardown.js').destroy(stream, null);
    } else {
      stream.off('readable', onProgress);
      stopWatching();
    }
  }
}

function iterate(stream, options) {
  if (options !== undefined) validateObject(options, 'options');
  if (typeof stream.read !== 'function') stream = require('./readable.js').Readable.wrap(stream, { objectMode: true });
  return Object.assign(chunksOf(stream, options?.destroyOnReturn !== false), { stream });
}

module.exports = { iterate };

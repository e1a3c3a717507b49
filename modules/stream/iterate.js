// for await over a Readable.
const { validateObject } = require('internal/validators');
const { combineErrors } = require('../internal/errors/streams.js');
const { Wakeup } = require('./wakeup.js');
const { Watch } = require('./watch.js');

// One loop's hold on a stream. Its listener for 'readable' keeps the stream from flowing to anyone else.
class Cursor extends Wakeup {
  // Why the loop failed, if it did.
  failure = undefined;

  constructor(stream) {
    super();
    this.stream = stream;
    stream.on('readable', this.wake);
    this.watch = new Watch(stream, { writable: false }, this.wake);
  }

  // Returns null if there is no chunk now. What was buffered comes before the stream's error.
  take() {
    const chunk = this.stream.destroyed ? null : this.stream.read();
    if (chunk === null && this.watch.error) throw this.watch.error;
    return chunk;
  }

  fail(error) {
    return (this.failure = combineErrors(this.watch.error, error));
  }

  // A stream that has run its course keeps to its own autoDestroy. One that is left halfway is the loop's to destroy.
  letGo(destroyOnReturn) {
    const { stream, watch, failure } = this;
    const isAllowed = (!watch.isOver && !failure) || stream._readableState.autoDestroy;
    if (isAllowed && (destroyOnReturn || failure || watch.error)) return require('./teardown.js').destroy(stream, null);
    stream.off('readable', this.wake);
    watch.stop();
  }
}

async function* chunksOf(stream, destroyOnReturn) {
  const cursor = new Cursor(stream);
  try {
    for (let chunk = cursor.take(); chunk !== null || !cursor.watch.isOver; chunk = cursor.take()) {
      if (chunk === null) await cursor.sleep();
      else yield chunk;
    }
  } catch (error) {
    throw cursor.fail(error);
  } finally {
    cursor.letGo(destroyOnReturn);
  }
}

function iterate(stream, options) {
  if (options !== undefined) validateObject(options, 'options');
  const iterator = chunksOf(stream, options?.destroyOnReturn !== false);
  iterator.stream = stream;
  return iterator;
}

module.exports = { iterate };

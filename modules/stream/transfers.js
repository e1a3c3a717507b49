// The ways in which a pipeline moves data into a stream. Each tells its Stage what it waits for, and how that went.
const { nextTick } = require('internal/runtime');
const { combineErrors, streamError } = require('../internal/errors/streams.js');
const { reading } = require('./status.js');
const { Watch } = require('./watch.js');

const ONLY_READING = { readable: true, writable: false };
const ONLY_WRITING = { readable: false, writable: true };

const isPrematureClose = (error) => error?.code === 'ERR_STREAM_PREMATURE_CLOSE';

// Calls back when the source has nothing more to give. One that closed after push(null) still hands over its buffer.
function whenExhausted(source, callback) {
  new Watch(source, ONLY_READING, (error) => {
    const { ended, errored, errorEmitted } = source._readableState ?? {};
    if (!isPrematureClose(error) || !ended || errored || errorEmitted) return callback(error);
    source.once('end', callback).once('error', callback);
  });
}

// From one Node stream to another.
function pipeInto(stage, source, destination) {
  const onSourceDone = stage.expect();
  const onDestinationDone = stage.ends ? stage.expect() : (error) => error && stage.run.review(error);
  let isEnding = false;
  function end() {
    isEnding = true;
    destination.end();
  }
  destination.on('close', () => isEnding || stage.run.review(streamError('ERR_STREAM_PREMATURE_CLOSE')));
  source.pipe(destination, { end: false });
  if (stage.ends && reading.exists(source) && reading.isShut(source)) nextTick(end);
  else if (stage.ends) source.once('end', end);
  whenExhausted(source, onSourceDone);
  stage.holdWhileRunning(new Watch(destination, ONLY_WRITING, onDestinationDone));
}

// A Writable as a loop sees it: a place where chunks go, with a promise to await whenever it needs time.
class Sink {
  #waiter = null;

  constructor(stream) {
    const answer = () => this.#answer();
    stream.on('drain', answer);
    this.watch = new Watch(stream, { readable: false }, answer);
    this.watch.subscriptions.remember(stream, 'drain', answer);
  }

  // Settles at the next 'drain', or when the stream is over.
  progress() {
    this.#waiter = Promise.withResolvers();
    if (this.watch.error) this.#answer();
    return this.#waiter.promise;
  }

  #answer() {
    if (this.watch.error) this.#waiter?.reject(this.watch.error);
    else this.#waiter?.resolve();
  }
}

// From an iterable to a Node stream.
async function writeInto(stage, chunks, destination) {
  const done = stage.expect();
  const sink = new Sink(destination);
  let failure;
  try {
    if (destination.writableNeedDrain) await sink.progress();
    for await (const chunk of chunks) if (!destination.write(chunk)) await sink.progress();
    if (stage.ends) {
      destination.end();
      await sink.progress();
    }
  } catch (error) {
    failure = combineErrors(sink.watch.error, error);
  }
  done(failure);
  sink.watch.stop();
}

// From an iterable to a WritableStream.
async function writeIntoWeb(stage, chunks, destination) {
  const done = stage.expect();
  const writer = destination.getWriter();
  try {
    for await (const chunk of chunks) {
      await writer.ready;
      writer.write(chunk).catch(() => {}); // `ready` and close() reject with the same error
    }
    await writer.ready;
    if (stage.ends) await writer.close();
  } catch (error) {
    return void writer.abort(error).then(() => done(error), done);
  }
  done();
}

module.exports = { isPrematureClose, pipeInto, writeInto, writeIntoWeb };

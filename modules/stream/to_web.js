// Web streams that read from and write to Node streams.
const { Buffer } = require('buffer');
const { abortError, invalidArgType } = require('internal/errors');
const { validateObject, validateOneOf } = require('internal/validators');
const web = require('stream/web');
const { Deferred } = require('../internal/deferred.js');
const { finished } = require('./finished.js');
const { isReadable, isWritable } = require('./status.js');
const { destroy } = require('./teardown.js');

function ignore() {}

// On the web an early close is an abort, and bad compressed data is a TypeError.
function webErrorOf(error) {
  const code = error?.code;
  if (code === 'ERR_STREAM_PREMATURE_CLOSE') return abortError(error);
  const isFromZlib = typeof code === 'string' && /^(?:Z_|ERR__)/.test(code);
  return isFromZlib ? Object.assign(new TypeError(error.message, { cause: error }), { code }) : error;
}

// Calls back when one side is over.
function watchSide(stream, sides, callback) {
  const stopWatching = finished(stream, sides, (error) => {
    stopWatching();
    // From here on, errors belong to the web stream.
    stream.on('error', ignore);
    callback(webErrorOf(error));
  });
}

function strategyFor(objectMode, highWaterMark) {
  return { highWaterMark, size: objectMode ? undefined : (chunk) => chunk?.byteLength ?? chunk?.length ?? 1 };
}

function readableToWeb(stream, options = {}) {
  if (typeof stream?._readableState !== 'object') throw invalidArgType('streamReadable', 'stream.Readable', stream);
  const { type, strategy } = validateObject(options, 'options');
  if (type !== undefined) validateOneOf(type, 'options.type', ['bytes', undefined]);
  if (!isReadable(stream)) {
    return new web.ReadableStream({
      type,
      start: (empty) => (stream.errored ? empty.error(stream.errored) : empty.close()),
    });
  }
  const { readableObjectMode: objectMode, readableHighWaterMark: highWaterMark } = stream;
  let cancelled = false;

  function start(controller) {
    stream.pause();
    stream.on('data', (chunk) => {
      if (cancelled) return;
      // A copy, since a Buffer may share its memory with others.
      controller.enqueue(!objectMode && chunk instanceof Buffer ? new Uint8Array(chunk) : chunk);
      if (controller.desiredSize <= 0) stream.pause();
    });
    watchSide(stream, { writable: false }, (error) => {
      if (error) return controller.error(error);
      if (cancelled) return;
      controller.close();
      controller.byobRequest?.respond(0);
    });
  }
  function cancel(reason) {
    cancelled = true;
    destroy(stream, reason);
  }
  const source = { type, start, cancel, pull: () => void stream.resume() };
  return new web.ReadableStream(
    source,
    type ? { highWaterMark } : (strategy ?? strategyFor(objectMode, highWaterMark)),
  );
}

function writableToWeb(stream) {
  if (typeof stream?.write !== 'function' || typeof stream.on !== 'function') {
    throw invalidArgType('streamWritable', 'stream.Writable', stream);
  }
  if (!isWritable(stream)) {
    const closed = new web.WritableStream();
    closed.close();
    return closed;
  }
  // The write that waits for 'drain', or the close that waits for 'finish'.
  let waiting = null;
  let closing = false;
  const wait = () => (waiting = new Deferred()).promise;

  const sink = {
    start(controller) {
      stream.on('drain', () => closing || waiting?.resolve());
      watchSide(stream, { readable: false }, (error) => {
        if (!error && closing) return waiting.resolve();
        error ??= abortError();
        waiting?.reject(error);
        controller.error(error);
      });
    },
    write(chunk) {
      if (chunk instanceof ArrayBuffer && !stream.writableObjectMode) chunk = new Uint8Array(chunk);
      return stream.write(chunk) ? undefined : wait();
    },
    close() {
      closing = true;
      stream.end();
      return wait();
    },
    abort: (reason) => destroy(stream, reason),
  };
  return new web.WritableStream(sink, strategyFor(stream.writableObjectMode, stream.writableHighWaterMark));
}

function duplexToWeb(duplex, options = {}) {
  if (typeof duplex?._writableState !== 'object' || typeof duplex._readableState !== 'object') {
    throw invalidArgType('duplex', 'stream.Duplex', duplex);
  }
  const { readableType, type = readableType } = validateObject(options, 'options');
  return { writable: writableToWeb(duplex), readable: readableToWeb(duplex, { type }) };
}

module.exports = { readableToWeb, writableToWeb, duplexToWeb };

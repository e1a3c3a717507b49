// Node streams that read from and write to web streams.
const { Buffer } = require('buffer');
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateBoolean, validateObject } = require('internal/validators');
const { streamError } = require('../internal/errors/streams.js');
const { isReadableStream, isWritableStream } = require('./kinds.js');

// Calls back on a tick, so that a throw in a listener is an uncaught exception, not a rejection.
function callBackAfter(promise, callback) {
  promise.then(
    () => nextTick(callback),
    (error) => nextTick(callback, error),
  );
}

// Each of these two wires one side of a stream, and returns how to stop the web stream early.
// That gives a promise, or true if the web stream is past stopping.
function readFrom(stream, webStream) {
  const reader = webStream.getReader();
  const fail = (error) => stream.destroy(error);
  stream._read = () => {
    reader.read().then(({ done, value }) => stream.push(done ? null : value), fail);
  };
  let closed = false;
  reader.closed.then(() => (closed = true), fail);
  return (error) => closed || reader.cancel(error ?? undefined);
}

function writeTo(stream, webStream) {
  const writer = webStream.getWriter();
  let closing = false;
  stream._write = (chunk, _encoding, callback) => {
    const written = writer.ready.then(() => writer.write(chunk));
    callBackAfter(written, callback);
  };
  stream._final = (callback) => {
    closing = true;
    callBackAfter(writer.close(), callback);
  };
  writer.closed.then(
    () => stream.writableEnded || stream.destroy(streamError('ERR_STREAM_PREMATURE_CLOSE')),
    (error) => stream.destroy(error),
  );
  return (error) => (error ? writer.abort(error) : closing || writer.close());
}

function adapt(Class, options, readable, writable) {
  validateObject(options, 'options');
  const { allowHalfOpen = false, decodeStrings = true, encoding, highWaterMark, objectMode = false, signal } = options;
  if (encoding !== undefined && !Buffer.isEncoding(encoding)) throw invalidArgValue('options.encoding', encoding);
  validateBoolean(objectMode, 'options.objectMode');
  validateBoolean(decodeStrings, 'options.decodeStrings');
  const stream = new Class({ allowHalfOpen, decodeStrings, encoding, highWaterMark, objectMode });
  const stops = [readable && readFrom(stream, readable), writable && writeTo(stream, writable)].filter(Boolean);
  stream._destroy = (error, callback) => {
    const stopping = stops.map((stop) => stop(error)).filter((result) => result !== true);
    if (stopping.length === 0) callback(error);
    else Promise.allSettled(stopping).then(() => nextTick(callback, error));
  };
  return signal ? require('./finished.js').addAbortSignal(signal, stream) : stream;
}

function checkReadable(stream, name) {
  if (!isReadableStream(stream)) throw invalidArgType(name, 'ReadableStream', stream);
  return stream;
}

function checkWritable(stream, name) {
  if (!isWritableStream(stream)) throw invalidArgType(name, 'WritableStream', stream);
  return stream;
}

function readableFromWeb(stream, options = {}) {
  return adapt(require('./readable.js').Readable, options, checkReadable(stream, 'readableStream'), null);
}

function writableFromWeb(stream, options = {}) {
  return adapt(require('./writable.js').Writable, options, null, checkWritable(stream, 'writableStream'));
}

function duplexFromWeb(pair, options = {}) {
  const { readable, writable } = validateObject(pair, 'pair');
  checkReadable(readable, 'pair.readable');
  checkWritable(writable, 'pair.writable');
  return adapt(require('./duplex.js').Duplex, options, readable, writable);
}

module.exports = { readableFromWeb, writableFromWeb, duplexFromWeb };

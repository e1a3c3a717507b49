// WriteStream.
const { Buffer } = require('buffer');
const { invalidArgType, nodeError } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateBoolean, validateFunction, validateInteger } = require('internal/validators');
const { Writable } = require('stream');
const { kFs, kFlush, duringIo, findFile, defineFileStream } = require('./file_stream.js');

// How many writes in a row may take nothing before the stream gives up.
const MAX_STALLS = 5;

function checkFunctions(stream) {
  const { write, writev, fsync } = stream[kFs];
  if (!write && !writev) throw invalidArgType('options.fs.write', 'function', write);
  if (write) validateFunction(write, 'options.fs.write');
  else stream._write = null;
  if (writev) validateFunction(writev, 'options.fs.writev');
  else stream._writev = null;
  if (stream[kFlush]) validateFunction(fsync, 'options.fs.fsync');
}

function WriteStream(path, given) {
  if (!(this instanceof WriteStream)) return new WriteStream(path, given);
  const options = binding.toOptions(given);
  options.decodeStrings = true;
  findFile(this, path, options, 'w');
  this[kFlush] = validateBoolean(options.flush ?? false, 'options.flush');
  checkFunctions(this);
  if (options.start !== undefined) validateInteger(options.start, 'start', 0);
  this.start = options.start;
  this.pos = options.start;
  this.bytesWritten = 0;
  Writable.call(this, options);
  if (options.encoding) this.setDefaultEncoding(options.encoding);
}
defineFileStream(WriteStream, Writable, '_writableState');

// Calls send(buffers, position, done) until every byte of the buffers is written.
function writeFully(stream, buffers, send, callback) {
  const finish = duringIo(stream, callback);
  let left = buffers.reduce((size, buffer) => size + buffer.length, 0);
  let position = stream.pos;
  let stalls = 0;
  const onWritten = (error, count) => {
    if (error && error.code !== 'EAGAIN') return finish(error);
    if (stream.destroyed) return finish(require('../internal/errors/streams.js').afterDestroy('write'));
    const written = error ? 0 : count;
    stream.bytesWritten += written;
    left -= written;
    if (!(left > 0)) return finish();
    stalls = written > 0 ? 0 : stalls + 1;
    if (stalls > MAX_STALLS)
      return finish(error ?? nodeError(Error, 'ERR_SYSTEM_ERROR', 'The file takes no more data'));
    if (position !== undefined) position += written;
    buffers = [(buffers.length === 1 ? buffers[0] : Buffer.concat(buffers)).subarray(written)];
    send(buffers, position, onWritten);
  };
  if (position !== undefined) stream.pos += left;
  send(buffers, position, onWritten);
}

WriteStream.prototype._write = function (chunk, encoding, callback) {
  const send = ([buffer], position, done) => this[kFs].write(this.fd, buffer, 0, buffer.length, position, done);
  writeFully(this, [chunk], send, callback);
};

WriteStream.prototype._writev = function (writes, callback) {
  const send = (buffers, position, done) => this[kFs].writev(this.fd, buffers, position, done);
  const chunks = writes.map((write) => write.chunk);
  writeFully(this, chunks, send, callback);
};

WriteStream.prototype.close = function (callback) {
  if (callback && this.closed) return nextTick(callback);
  if (callback) this.on('close', callback);
  if (!this.autoClose) this.on('finish', this.destroy);
  this.end();
};

WriteStream.prototype.destroySoon = Writable.prototype.end;

module.exports = { WriteStream };

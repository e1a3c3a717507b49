// ReadStream.
const { Buffer } = require('buffer');
const { outOfRange } = require('internal/errors');
const { validateFunction, validateInteger } = require('internal/validators');
const { Readable, finished } = require('stream');
const { fail } = require('../stream/shared.js');
const { kFs, duringIo, findFile, defineFileStream } = require('./file_stream.js');

function checkRange(start, end) {
  if (start !== undefined) validateInteger(start, 'start', 0);
  if (end === Infinity) return;
  validateInteger(end, 'end', 0);
  if (start > end) throw outOfRange('start', `<= "end" (here: ${end})`, start);
}

function ReadStream(path, given) {
  if (!(this instanceof ReadStream)) return new ReadStream(path, given);
  const options = binding.toOptions(given);
  if (options.highWaterMark === undefined) options.highWaterMark = 64 * 1024;
  findFile(this, path, options, 'r');
  validateFunction(this[kFs].read, 'options.fs.read');
  const { start, end = Infinity } = options;
  checkRange(start, end);
  this.start = start;
  this.end = end;
  this.pos = start;
  this.bytesRead = 0;
  Readable.call(this, options);
}
defineFileStream(ReadStream, Readable, '_readableState');

ReadStream.prototype._read = function (wanted) {
  const size = Math.min(wanted, this.end - (this.pos ?? this.bytesRead) + 1);
  if (size <= 0) return void this.push(null);
  const onRead = (error, count, buffer) => {
    if (this.destroyed) return;
    if (error) return fail(this, error);
    if (count === 0) return void this.push(null);
    if (this.pos !== undefined) this.pos += count;
    this.bytesRead += count;
    // A short read is copied, so that the chunk does not hold on to the unused room.
    this.push(count === buffer.length ? buffer : Buffer.from(buffer.subarray(0, count)));
  };
  this[kFs].read(this.fd, Buffer.allocUnsafeSlow(size), 0, size, this.pos, duringIo(this, onRead));
};

ReadStream.prototype.close = function (callback) {
  if (typeof callback === 'function') finished(this, callback);
  this.destroy();
};

module.exports = { ReadStream };

// Transform and PassThrough: a Duplex whose writes produce its reads, and wait while nobody wants those.
const { notImplemented } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { Duplex, holdUntilRead, releaseHeldWrite } = require('./duplex.js');

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  Duplex.call(this, options);
  const { _readableState: output, _writableState: input } = this;
  // With no room for output, input must not pile up either, unless the caller gives it room.
  if (output.highWaterMark === 0 && options) input.highWaterMark = options.writableHighWaterMark || 0;
  // Output is never pushed from inside _read(), so even the first need not wait for a tick.
  output.sync = false;
  const { transform, flush } = options ?? {};
  if (typeof transform === 'function') this._transform = transform;
  if (typeof flush === 'function') this._flush = flush;
  this.on('prefinish', endOutputAfterOwnFinal);
}
inherit(Transform, Duplex);

// _transform() and _flush() answer alike: with an error, or with optional data. Returns whether to go on.
function takeAnswer(stream, error, data, onError) {
  if (error) onError(error);
  else if (data != null) stream.push(data);
  return !error;
}

// Decides when the writable side may have the next chunk.
function pace(stream, lengthBefore, next) {
  const { ended, length, highWaterMark } = stream._readableState;
  const hasFilledOutput = length !== lengthBefore && length >= highWaterMark;
  // After push(null) the end must be seen first. After end() there is no writer left to slow down.
  if (ended) nextTick(next);
  else if (hasFilledOutput && !stream._writableState.ended) holdUntilRead(stream, next);
  else next();
}

const { _final: endOutput } = Object.assign(Transform.prototype, {
  _read: releaseHeldWrite,

  _transform() {
    throw notImplemented('_transform()');
  },

  _write(chunk, encoding, next) {
    const { length } = this._readableState;
    this._transform(chunk, encoding, (error, data) => {
      if (takeAnswer(this, error, data, next)) pace(this, length, next);
    });
  },

  // As _final(), this makes 'finish' wait for _flush().
  _final(done = (error) => error && this.destroy(error)) {
    const onFlushed = (error, data) => {
      if (!takeAnswer(this, error, data, done)) return;
      this.push(null);
      done();
    };
    if (this.destroyed || typeof this._flush !== 'function') onFlushed();
    else this._flush(onFlushed);
  },
});

// A stream with a _final() of its own still flushes and ends its output. 'finish' then does not wait for that.
function endOutputAfterOwnFinal() {
  if (this._final !== endOutput) endOutput.call(this);
}

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}
inherit(PassThrough, Transform);

PassThrough.prototype._transform = (chunk, _encoding, answer) => answer(null, chunk);

module.exports = { Transform, PassThrough };

// Transform and PassThrough.
const { notImplemented } = require('internal/errors');
const { inherit, nextTick } = require('internal/runtime');
const { Duplex } = require('./duplex.js');

// The callback of a write whose output filled the readable side.
const kHeldCallback = Symbol('kCallback');

function Transform(options) {
  if (!(this instanceof Transform)) return new Transform(options);
  // With no room for output, the input must not pile up either.
  if ((options?.highWaterMark ?? options?.readableHighWaterMark) === 0) {
    const writableHighWaterMark = options.writableHighWaterMark || 0;
    options = { ...options, highWaterMark: null, readableHighWaterMark: 0, writableHighWaterMark };
  }
  Duplex.call(this, options);
  // Output comes from writes, not from inside _read(), so it need not wait for a tick.
  this._readableState.sync = false;
  this[kHeldCallback] = null;
  if (typeof options?.transform === 'function') this._transform = options.transform;
  if (typeof options?.flush === 'function') this._flush = options.flush;
  this.on('prefinish', flushDespiteOwnFinal);
}
inherit(Transform, Duplex);

function flush(callback) {
  const endOutput = (error, data) => {
    if (error) return callback ? callback(error) : this.destroy(error);
    if (data != null) this.push(data);
    this.push(null);
    callback?.();
  };
  if (typeof this._flush === 'function' && !this.destroyed) this._flush(endOutput);
  else endOutput();
}

function flushDespiteOwnFinal() {
  if (this._final !== flush) flush.call(this);
}

Object.assign(Transform.prototype, {
  _final: flush,

  _transform() {
    throw notImplemented('_transform()');
  },

  _write(chunk, encoding, callback) {
    const output = this._readableState;
    const before = output.length;
    this._transform(chunk, encoding, (error, data) => {
      if (error) return callback(error);
      if (data != null) this.push(data);
      // After push(null), let the end be seen before more input arrives.
      if (output.ended) nextTick(callback);
      else if (this._writableState.ended || output.length === before || output.length < output.highWaterMark)
        callback();
      else this[kHeldCallback] = callback;
    });
  },

  _read() {
    const callback = this[kHeldCallback];
    if (!callback) return;
    this[kHeldCallback] = null;
    callback();
  },
});

function PassThrough(options) {
  if (!(this instanceof PassThrough)) return new PassThrough(options);
  Transform.call(this, options);
}
inherit(PassThrough, Transform);

PassThrough.prototype._transform = function (chunk, _encoding, callback) {
  callback(null, chunk);
};

module.exports = { Transform, PassThrough };

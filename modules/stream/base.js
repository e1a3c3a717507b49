// The Stream class, and the state and options that its readable and writable sides share.
const EventEmitter = require('events');
const { invalidArgValue, unknownEncoding } = require('internal/errors');
const { inherit } = require('internal/runtime');
const { validateInteger } = require('internal/validators');

function Stream(options) {
  EventEmitter.call(this, options);
}
inherit(Stream, EventEmitter);

Stream.prototype.pipe = function (destination, options) {
  return require('./legacy.js').pipeOldStyle(this, destination, options);
};

// Copies methods and accessors. Accessors are hidden from for-in, as a class's are.
function defineMembers(target, members) {
  for (const key of Reflect.ownKeys(members)) {
    const descriptor = Object.getOwnPropertyDescriptor(members, key);
    if (descriptor.get) descriptor.enumerable = false;
    Object.defineProperty(target, key, descriptor);
  }
}

let bytesHighWaterMark = 64 * 1024;
let objectsHighWaterMark = 16;

function getDefaultHighWaterMark(objectMode) {
  return objectMode ? objectsHighWaterMark : bytesHighWaterMark;
}

function setDefaultHighWaterMark(objectMode, value) {
  validateInteger(value, 'value', 0);
  if (objectMode) objectsHighWaterMark = value;
  else bytesHighWaterMark = value;
}

// A state inherits these and writes only what changes, which keeps a new stream cheap.
const sharedDefaults = {
  objectMode: false,
  length: 0,
  defaultEncoding: 'utf8',
  // True inside _read() or _write(), and before the first: events must then wait for a tick.
  sync: true,
  ended: false,
  constructed: true,
  autoDestroy: true,
  emitClose: true,
  destroyed: false,
  errored: null,
  errorEmitted: false,
  closed: false,
  closeEmitted: false,
};

// One side of a Duplex has options of its own, whose names are in `side`.
function configureState(state, options, side) {
  if (options == null) {
    state.highWaterMark = bytesHighWaterMark;
    return;
  }
  if (options.objectMode || (side && options[side.objectMode])) state.objectMode = true;
  const name = side && options.highWaterMark == null ? side.highWaterMark : 'highWaterMark';
  const limit = options[name];
  if (limit != null && !(Number.isInteger(limit) && limit >= 0)) throw invalidArgValue(`options.${name}`, limit);
  state.highWaterMark = limit ?? getDefaultHighWaterMark(state.objectMode);
  if (options.emitClose === false) state.emitClose = false;
  if (options.autoDestroy === false) state.autoDestroy = false;
  const { defaultEncoding } = options;
  if (defaultEncoding != null && defaultEncoding !== 'utf-8') {
    if (!require('buffer').Buffer.isEncoding(defaultEncoding)) throw unknownEncoding(defaultEncoding);
    state.defaultEncoding = defaultEncoding;
  }
}

module.exports = {
  Stream,
  defineMembers,
  sharedDefaults,
  configureState,
  getDefaultHighWaterMark,
  setDefaultHighWaterMark,
};

// Each public class is a thin face over a core object, which holds the state and the standard's algorithms.
const { invalidArgType, invalidArgValue, invalidThis } = require('internal/errors');
const { validateFunction } = require('internal/validators');
const { Deferred } = require('../internal/deferred.js');
const { Queue } = require('../internal/queue.js');

const kCore = Symbol('kState');
// How the stream module finds a web stream's core.
const kWebStatus = Symbol.for('minijs.webstream');

function ignore() {}

function attachCore(face, core) {
  return Object.defineProperty(face, kCore, { value: core });
}

// Makes an instance without running its public constructor.
const createFace = (Class, core) => attachCore(Object.create(Class.prototype), core);

// Returns the function that unwraps the receivers of one interface.
function unwrapper(Core, name) {
  return (face) => {
    const core = face?.[kCore];
    if (!(core instanceof Core)) throw invalidThis(name);
    return core;
  };
}

// Methods that return promises reject rather than throw.
function rejecting(action) {
  try {
    return action();
  } catch (error) {
    return Promise.reject(error);
  }
}

function dictionary(value, name) {
  if (value !== undefined && value !== null && Object(value) !== value) throw invalidArgType(name, 'Object', value);
  return value ?? {};
}

// Binds an optional method of a source, sink or transformer.
function syncHook(owner, ownerName, name) {
  const method = owner[name];
  return method === undefined || method === null
    ? ignore
    : validateFunction(method, `${ownerName}.${name}`).bind(owner);
}

function asyncHook(owner, ownerName, name) {
  const method = syncHook(owner, ownerName, name);
  return async (...args) => method(...args);
}

function strategyOf(strategy, defaultHighWaterMark) {
  const { size, highWaterMark = defaultHighWaterMark } = dictionary(strategy, 'strategy');
  if (size !== undefined) validateFunction(size, 'strategy.size');
  const limit = +highWaterMark;
  if (!(limit >= 0)) throw invalidArgValue('strategy.highWaterMark', limit, undefined, RangeError);
  return { size, highWaterMark: limit };
}

// Chunks, with the total of their sizes.
class SizedQueue {
  entries = new Queue();
  total = 0;

  get length() {
    return this.entries.length;
  }

  push(chunk, size) {
    size = +size;
    if (!(size >= 0 && size < Infinity)) throw invalidArgValue('size', size, undefined, RangeError);
    this.entries.push({ chunk, size });
    this.total += size;
  }

  peek() {
    return this.entries.peek().chunk;
  }

  shift() {
    const { chunk, size } = this.entries.shift();
    // Rounding can take the total just below zero.
    this.total = Math.max(0, this.total - size);
    return chunk;
  }

  clear() {
    this.entries.drain();
    this.total = 0;
  }
}

module.exports = {
  kCore,
  kWebStatus,
  Deferred,
  SizedQueue,
  asyncHook,
  attachCore,
  createFace,
  dictionary,
  ignore,
  rejecting,
  strategyOf,
  syncHook,
  unwrapper,
};

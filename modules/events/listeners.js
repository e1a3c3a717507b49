// Functions that manage the listeners of an EventEmitter or an EventTarget alike.
const EventEmitter = require('events');
const { invalidArgType } = require('internal/errors');
const { queueMicrotask } = require('internal/runtime');
const { validateAbortSignal, validateFunction, validateNumber } = require('internal/validators');
const { kListeners, kMaxListeners, kUnstoppable } = require('./symbols.js');

const isEventTarget = (value) => value?.[kListeners] !== undefined;
const notAnEmitter = (name, value) => invalidArgType(name, ['EventEmitter', 'EventTarget'], value);

function addAbortListener(signal, listener) {
  if (signal === undefined) throw invalidArgType('signal', 'AbortSignal', signal);
  validateAbortSignal(signal, 'signal');
  validateFunction(listener, 'listener');
  const late = signal.aborted;
  if (late) queueMicrotask(() => listener());
  else signal.addEventListener('abort', listener, { once: true, [kUnstoppable]: true });
  return {
    __proto__: null,
    [Symbol.dispose]() {
      if (!late) signal.removeEventListener('abort', listener);
    },
  };
}

// Like addAbortListener, but returns the function that stops listening.
function onAbort(signal, listener) {
  return addAbortListener(signal, listener)[Symbol.dispose];
}

function getEventListeners(emitter, type) {
  if (typeof emitter?.listeners === 'function') return emitter.listeners(type);
  if (!isEventTarget(emitter)) throw notAnEmitter('emitter', emitter);
  return Array.from(emitter[kListeners].get(type)?.records ?? [], (record) => record.callback);
}

function listenerCount(emitter, type) {
  if (typeof emitter.listenerCount === 'function') return emitter.listenerCount(type);
  return getEventListeners(emitter, type).length;
}

function getMaxListeners(emitter) {
  if (isEventTarget(emitter)) return emitter[kMaxListeners];
  if (typeof emitter?.getMaxListeners !== 'function') throw notAnEmitter('emitter', emitter);
  return EventEmitter.prototype.getMaxListeners.call(emitter);
}

function setMaxListeners(n = EventEmitter.defaultMaxListeners, ...targets) {
  validateNumber(n, 'setMaxListeners', 0);
  if (targets.length === 0) EventEmitter.defaultMaxListeners = n;
  for (const target of targets) {
    if (isEventTarget(target)) target[kMaxListeners] = n;
    else if (typeof target?.setMaxListeners === 'function') target.setMaxListeners(n);
    else throw notAnEmitter('eventTargets', target);
  }
}

module.exports = { addAbortListener, onAbort, getEventListeners, listenerCount, getMaxListeners, setMaxListeners };

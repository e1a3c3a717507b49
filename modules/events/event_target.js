// EventTarget, and the dispatch that its subclasses share.
const EventEmitter = require('events');
const { invalidArgType, invalidThis, missingArgs, nodeError } = require('internal/errors');
const { nextTick, noteCall } = require('internal/runtime');
const { validateAbortSignal } = require('internal/validators');
const { CustomEvent, Event, kEvent } = require('./event.js');
const { kListeners, kListenersChanged, kMaxListeners, kUnstoppable } = require('./symbols.js');
const { exposeInterface } = require('../internal/web_interface.js');

// An option: the listener takes the bare value, as an EventEmitter's does, rather than an Event.
const kWantsValue = Symbol('kWantsValue');
const warnedTargets = new WeakSet();

// The listeners for one type, in order. One signal can have thousands, so nothing here searches.
class ListenerList {
  records = new Set();
  bubbling = new Map();
  capturing = new Map();

  indexFor(capture) {
    return capture ? this.capturing : this.bubbling;
  }

  add(record) {
    this.records.add(record);
    this.indexFor(record.capture).set(record.callback, record);
  }

  delete(record) {
    this.records.delete(record);
    this.indexFor(record.capture).delete(record.callback);
  }
}

function listenersOf(target) {
  if (target?.[kListeners] === undefined) throw invalidThis('EventTarget');
  return target[kListeners];
}

function isListener(callback) {
  if (callback == null) return false;
  if (typeof callback === 'function' || typeof callback === 'object') return true;
  throw invalidArgType('listener', 'EventListener', callback);
}

function optionsOf(options) {
  if (typeof options === 'boolean') return { capture: options };
  if (options != null && Object(options) !== options) throw invalidArgType('options', 'Object', options);
  return options ?? {};
}

function warnOfNullListener(target, type, callback) {
  const warning = new Error(`addEventListener called with ${callback} which has no effect.`);
  require('process').emitWarning(Object.assign(warning, { name: 'AddEventListenerArgumentTypeWarning', target, type }));
}

function warnOfLeak(target, type, count) {
  warnedTargets.add(target);
  const name = require('internal/inspect').inspect(target, { depth: -1 });
  require('./reports.js').emitLeakWarning(
    `Possible EventTarget memory leak detected. ${count} ${type} listeners added to ${name}. ` +
      `MaxListeners is ${target[kMaxListeners]}. Use events.setMaxListeners() to increase limit`,
    { target, type, count },
  );
}

function remove(target, type, record) {
  if (record.removed) return;
  record.removed = true;
  record.ignoreSignal?.();
  const list = target[kListeners].get(type);
  list.delete(record);
  if (list.records.size === 0) target[kListeners].delete(type);
  target[kListenersChanged](type, list.records.size);
}

function throwLater(error) {
  nextTick(() => {
    throw error;
  });
}

function invoke(target, callback, argument) {
  try {
    const result = typeof callback === 'function' ? callback.call(target, argument) : callback.handleEvent?.(argument);
    if (typeof result?.then === 'function') result.then(undefined, throwLater);
  } catch (error) {
    throwLater(error);
  }
}

// The browser's loop replaces this.
const listenerRules = { invoke };

// Runs the listeners. createEvent() is called at most once, and only if one of them takes an Event.
function dispatch(target, type, value, createEvent) {
  const records = target[kListeners].get(type)?.records;
  if (records === undefined) return false;
  let event, state;
  for (const record of [...records]) {
    if (!record.wantsValue && event === undefined) {
      event = createEvent();
      state = Object.assign(event[kEvent], { target, dispatching: true });
    }
    if (record.removed || (state?.stoppedAtOnce && !record.unstoppable)) continue;
    if (record.once) remove(target, type, record);
    if (state) state.inPassiveListener = record.passive;
    noteCall?.(type, record.callback);
    listenerRules.invoke(target, record.callback, record.wantsValue ? value : event);
  }
  if (state) state.dispatching = state.inPassiveListener = false;
  return true;
}

// For objects that get EventTarget's prototype without running its constructor.
function initEventTarget(target) {
  Object.defineProperties(target, {
    [kListeners]: { value: new Map() },
    [kMaxListeners]: { value: EventEmitter.defaultMaxListeners, writable: true },
  });
}

class EventTarget {
  constructor() {
    initEventTarget(this);
  }

  addEventListener(type, callback, options = undefined) {
    const listeners = listenersOf(this);
    if (arguments.length < 2) throw missingArgs('type', 'listener');
    options = optionsOf(options);
    const { capture, once, passive, signal } = options;
    validateAbortSignal(signal, 'options.signal');
    if (!isListener(callback)) return warnOfNullListener(this, type, callback);
    type = `${type}`;
    const list = listeners.get(type) ?? new ListenerList();
    if (signal?.aborted || list.indexFor(capture).has(callback)) return;

    const { [kWantsValue]: wantsValue, [kUnstoppable]: unstoppable } = options;
    const record = { callback, capture: !!capture, once, passive, wantsValue, unstoppable };
    if (signal) record.ignoreSignal = require('./listeners.js').onAbort(signal, () => remove(this, type, record));
    list.add(record);
    listeners.set(type, list);
    const count = list.records.size;
    const limit = this[kMaxListeners];
    if (limit > 0 && count > limit && !warnedTargets.has(this)) warnOfLeak(this, type, count);
    this[kListenersChanged](type, count);
  }

  removeEventListener(type, callback, options = undefined) {
    const listeners = listenersOf(this);
    if (arguments.length < 2) throw missingArgs('type', 'listener');
    if (!isListener(callback)) return;
    type = `${type}`;
    const capture = options === true || options?.capture === true;
    const record = listeners.get(type)?.indexFor(capture).get(callback);
    if (record) remove(this, type, record);
  }

  dispatchEvent(event) {
    listenersOf(this);
    if (arguments.length < 1) throw missingArgs('event');
    const state = event?.[kEvent];
    if (state === undefined) throw invalidArgType('event', 'Event', event);
    if (state.dispatching) {
      throw nodeError(Error, 'ERR_EVENT_RECURSION', `The event "${state.type}" is already being dispatched`);
    }
    state.target = this;
    dispatch(this, state.type, event, () => event);
    return !state.canceled;
  }

  [kListenersChanged]() {}
}
exposeInterface(EventTarget, []);

// Defines `on<type>`. A handler keeps its place among the listeners when it is replaced.
function defineEventHandler(prototype, type) {
  const slots = new WeakMap();
  Object.defineProperty(prototype, `on${type}`, {
    enumerable: true,
    configurable: true,
    get() {
      listenersOf(this);
      return slots.get(this)?.handler ?? null;
    },
    set(handler) {
      const listener = (event) => {
        noteCall?.(type, slot.handler);
        return slot.handler.call(this, event);
      };
      if (!slots.has(this)) slots.set(this, { listener });
      const slot = Object.assign(slots.get(this), { handler });
      if (typeof handler === 'function') this.addEventListener(type, slot.listener);
      else this.removeEventListener(type, slot.listener);
    },
  });
}

module.exports = {
  EventTarget,
  Event,
  CustomEvent,
  defineEventHandler,
  dispatch,
  initEventTarget,
  kWantsValue,
  listenerRules,
};

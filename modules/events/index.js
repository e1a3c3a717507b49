// Every program that touches `process` compiles this file, so whatever is rare lives elsewhere.
// `_events` maps a name to one listener or an array of them; packages read it directly.
const { defineLazy } = require('internal/runtime');
const { validateBoolean, validateFunction, validateNumber } = require('internal/validators');

const { errorMonitor, kCapture } = binding;
let defaultMaxListeners = 10;

function EventEmitter(options) {
  EventEmitter.init.call(this, options);
}

EventEmitter.init = function (options) {
  const events = this._events;
  if (events === undefined || events === Object.getPrototypeOf(this)._events) clear(this);
  this._maxListeners ||= undefined;
  this[kCapture] = options?.captureRejections
    ? validateBoolean(options.captureRejections, 'options.captureRejections')
    : prototype[kCapture];
};

function clear(emitter) {
  emitter._events = { __proto__: null };
  emitter._eventsCount = 0;
}

function insert(emitter, type, listener, first) {
  if (typeof listener !== 'function') validateFunction(listener, 'listener');
  if (emitter._events === undefined) clear(emitter);
  else if (emitter._events.newListener !== undefined) emitter.emit('newListener', type, listener.listener ?? listener);

  const events = emitter._events;
  let list = events[type];
  if (list === undefined) {
    events[type] = listener;
    emitter._eventsCount++;
    return emitter;
  }
  if (typeof list === 'function') list = events[type] = [list];
  if (first) list.unshift(listener);
  else list.push(listener);
  const limit = emitter._maxListeners ?? defaultMaxListeners;
  if (limit > 0 && list.length > limit && !list.warned) require('./reports.js').warnOfLeak(emitter, type, list, limit);
  return emitter;
}

function firingOnce(emitter, type, listener) {
  if (typeof listener !== 'function') validateFunction(listener, 'listener');
  let fired = false;
  function onceWrapper(...args) {
    if (fired) return undefined;
    fired = true;
    emitter.removeListener(type, onceWrapper);
    return listener.apply(emitter, args);
  }
  onceWrapper.listener = listener;
  return onceWrapper;
}

function copyOfListeners(emitter, type) {
  const list = emitter._events?.[type];
  if (list === undefined) return [];
  return typeof list === 'function' ? [list] : list.slice();
}

const prototype = Object.assign(EventEmitter.prototype, {
  _events: undefined,
  _eventsCount: 0,
  _maxListeners: undefined,

  setMaxListeners(n) {
    this._maxListeners = validateNumber(n, 'setMaxListeners', 0);
    return this;
  },

  getMaxListeners() {
    return this._maxListeners ?? defaultMaxListeners;
  },

  emit: binding.emit,

  addListener(type, listener) {
    return insert(this, type, listener, false);
  },

  prependListener(type, listener) {
    return insert(this, type, listener, true);
  },

  once(type, listener) {
    this.on(type, firingOnce(this, type, listener));
    return this;
  },

  prependOnceListener(type, listener) {
    this.prependListener(type, firingOnce(this, type, listener));
    return this;
  },

  removeListener(type, listener) {
    if (typeof listener !== 'function') validateFunction(listener, 'listener');
    const events = this._events;
    const list = events?.[type];
    if (list === undefined) return this;
    if (typeof list === 'function') {
      if (list !== listener && list.listener !== listener) return this;
      delete events[type];
      this._eventsCount--;
      listener = list.listener ?? listener;
    } else {
      // A once() wrapper removes itself, and the native search finds it far sooner in a long list.
      let at = listener.listener ? list.lastIndexOf(listener) : -1;
      if (at < 0) at = list.length - 1;
      while (at >= 0 && list[at] !== listener && list[at].listener !== listener) at--;
      if (at < 0) return this;
      list.splice(at, 1);
      if (list.length === 1) events[type] = list[0];
    }
    if (events.removeListener !== undefined) this.emit('removeListener', type, listener);
    return this;
  },

  removeAllListeners(type) {
    const events = this._events;
    if (events === undefined) return this;
    if (arguments.length === 0) {
      if (events.removeListener !== undefined) {
        for (const name of Reflect.ownKeys(events)) if (name !== 'removeListener') this.removeAllListeners(name);
        this.removeAllListeners('removeListener');
      }
      clear(this);
    } else if (events.removeListener !== undefined) {
      for (const listener of copyOfListeners(this, type).reverse()) this.removeListener(type, listener);
    } else if (events[type] !== undefined) {
      delete events[type];
      this._eventsCount--;
    }
    return this;
  },

  listeners(type) {
    return copyOfListeners(this, type).map((each) => each.listener ?? each);
  },

  rawListeners(type) {
    return copyOfListeners(this, type);
  },

  listenerCount(type, listener) {
    const list = this._events?.[type];
    if (list === undefined) return 0;
    if (listener == null) return typeof list === 'function' ? 1 : list.length;
    return copyOfListeners(this, type).filter((each) => each === listener || each.listener === listener).length;
  },

  eventNames() {
    return this._eventsCount > 0 ? Reflect.ownKeys(this._events) : [];
  },
});
prototype.on = prototype.addListener;
prototype.off = prototype.removeListener;
Object.defineProperty(prototype, kCapture, { value: false, writable: true });

module.exports = Object.assign(EventEmitter, {
  EventEmitter,
  usingDomains: false,
  captureRejectionSymbol: Symbol.for('nodejs.rejection'),
  errorMonitor,
});
Object.defineProperties(EventEmitter, {
  captureRejections: {
    enumerable: true,
    get: () => prototype[kCapture],
    set(value) {
      prototype[kCapture] = validateBoolean(value, 'EventEmitter.captureRejections');
    },
  },
  defaultMaxListeners: {
    enumerable: true,
    get: () => defaultMaxListeners,
    set(value) {
      defaultMaxListeners = validateNumber(value, 'defaultMaxListeners', 0);
    },
  },
});

function exportLazily(file, ...names) {
  for (const name of names) defineLazy(EventEmitter, name, () => require(file)[name]);
}
exportLazily('./await.js', 'once', 'on');
exportLazily('./listeners.js', 'addAbortListener', 'getEventListeners', 'listenerCount');
exportLazily('./listeners.js', 'getMaxListeners', 'setMaxListeners');
exportLazily('./async_resource.js', 'EventEmitterAsyncResource');

// AbortController and AbortSignal.
const { illegalConstructor, invalidArgType, invalidThis, nodeError } = require('internal/errors');
const { validateUint32 } = require('internal/validators');
const { trustedEvent } = require('./event.js');
const { EventTarget, defineEventHandler } = require('./event_target.js');
const { kListenersChanged, kMaxListeners } = require('./symbols.js');
const { exposeInterface } = require('../internal/web_interface.js');

const kSignal = Symbol('kSignal');
const domException = (message, name) => new (require('../internal/dom_exception.js').DOMException)(message, name);
const defaultReason = () => domException('This operation was aborted', 'AbortError');

function stateOf(signal) {
  if (signal?.[kSignal] === undefined) throw invalidThis('AbortSignal');
  return signal[kSignal];
}

// The signals that AbortSignal.any() made from one source. A long-lived source must not keep them all
// alive, so it holds only those that have listeners strongly.
class Followers {
  references = [];
  listenedTo = new Set();
  sweepAt = 64;

  add(signal) {
    if (this.references.push(new WeakRef(signal)) < this.sweepAt) return;
    this.references = this.references.filter((reference) => reference.deref()?.aborted === false);
    this.sweepAt = Math.max(64, this.references.length * 2);
  }

  alive() {
    const signals = this.references.map((reference) => reference.deref()).filter(Boolean);
    return new Set([...this.listenedTo, ...signals]);
  }
}

// Every affected signal reads as aborted before the first listener runs.
function abortSignal(source, reason) {
  const state = source[kSignal];
  if (state.aborted) return;
  const signals = [source, ...(state.followers?.alive() ?? [])].filter((signal) => !signal[kSignal].aborted);
  state.followers = null;
  for (const signal of signals) {
    for (const each of signal[kSignal].sources ?? []) each[kSignal].followers?.listenedTo.delete(signal);
    Object.assign(signal[kSignal], { aborted: true, reason, sources: null });
  }
  for (const signal of signals) signal.dispatchEvent(trustedEvent('abort'));
}

// The timer holds its signal only while something waits on that: a listener, or a signal made by any().
function startTimeout(timeout, delay) {
  const expire = () => {
    const signal = timeout.reference.deref();
    if (signal) abortSignal(signal, domException('The operation was aborted due to timeout', 'TimeoutError'));
  };
  require('timers').setTimeout(expire, delay).unref();
}

class AbortSignal extends EventTarget {
  constructor(key = undefined) {
    if (key !== kSignal) throw illegalConstructor();
    super();
    this[kMaxListeners] = 0;
    Object.defineProperty(this, kSignal, { value: { aborted: false, reason: undefined }, writable: true });
  }

  get aborted() {
    return stateOf(this).aborted;
  }

  get reason() {
    return stateOf(this).reason;
  }

  throwIfAborted() {
    if (stateOf(this).aborted) throw this[kSignal].reason;
  }

  [kListenersChanged](type, count) {
    if (type !== 'abort') return;
    const { timeout, followers } = this[kSignal];
    if (timeout) timeout.held = count > 0 || followers ? this : null;
    for (const source of this[kSignal].sources ?? []) {
      source[kSignal].followers.listenedTo[count > 0 ? 'add' : 'delete'](this);
    }
  }

  static abort(reason = defaultReason()) {
    const signal = new AbortSignal(kSignal);
    Object.assign(signal[kSignal], { aborted: true, reason });
    return signal;
  }

  static timeout(delay) {
    validateUint32(delay, 'delay');
    const signal = new AbortSignal(kSignal);
    startTimeout((signal[kSignal].timeout = { reference: new WeakRef(signal), held: null }), delay);
    return signal;
  }

  static any(signals) {
    if (typeof signals !== 'object' || typeof signals?.[Symbol.iterator] !== 'function') {
      throw nodeError(TypeError, 'ERR_INVALID_ARG_TYPE', 'signals can not be converted to sequence.');
    }
    signals = [...signals];
    signals.forEach((each, index) => {
      if (each?.[kSignal] === undefined) throw invalidArgType(`signals[${index}]`, 'AbortSignal', each);
    });
    const aborted = signals.find((each) => each.aborted);
    if (aborted) return AbortSignal.abort(aborted.reason);
    const signal = new AbortSignal(kSignal);
    const sources = new Set(signals.flatMap((each) => [...(each[kSignal].sources ?? [each])]));
    for (const source of sources) {
      (source[kSignal].followers ??= new Followers()).add(signal);
      if (source[kSignal].timeout) source[kSignal].timeout.held = source;
    }
    signal[kSignal].sources = sources;
    return signal;
  }
}
defineEventHandler(AbortSignal.prototype, 'abort');
exposeInterface(AbortSignal, ['aborted']);

class AbortController {
  #signal;

  get signal() {
    return (this.#signal ??= new AbortSignal(kSignal));
  }

  abort(reason = defaultReason()) {
    abortSignal((this.#signal ??= new AbortSignal(kSignal)), reason);
  }
}
exposeInterface(AbortController, ['signal']);

module.exports = { AbortController, AbortSignal };

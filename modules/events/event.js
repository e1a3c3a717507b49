// Event and CustomEvent.
const { invalidThis, missingArgs } = require('internal/errors');
const { defineConstants, exposeInterface } = require('../internal/web_interface.js');
const { validateObject } = require('internal/validators');

const kEvent = Symbol('kEvent');
const kDetail = Symbol('kDetail');

function stateOf(event) {
  if (event?.[kEvent] === undefined) throw invalidThis('Event');
  return event[kEvent];
}

class Event {
  constructor(type, options = undefined) {
    if (arguments.length === 0) throw missingArgs('type');
    if (options != null) validateObject(options, 'options');
    const value = {
      type: `${type}`,
      bubbles: !!options?.bubbles,
      cancelable: !!options?.cancelable,
      composed: !!options?.composed,
      timeStamp: require('process').uptime() * 1000,
      target: null,
    };
    Object.defineProperty(this, kEvent, { value });
  }

  initEvent(type, bubbles = false, cancelable = false) {
    if (arguments.length === 0) throw missingArgs('type');
    const state = stateOf(this);
    if (!state.dispatching) Object.assign(state, { type: `${type}`, bubbles: !!bubbles, cancelable: !!cancelable });
  }

  stopImmediatePropagation() {
    Object.assign(stateOf(this), { stopped: true, stoppedAtOnce: true });
  }

  stopPropagation() {
    stateOf(this).stopped = true;
  }

  preventDefault() {
    const state = stateOf(this);
    if (state.cancelable && !state.inPassiveListener) state.canceled = true;
  }

  composedPath() {
    return stateOf(this).dispatching ? [this.target] : [];
  }

  get currentTarget() {
    return stateOf(this).dispatching ? this.target : null;
  }

  get srcElement() {
    return stateOf(this).target;
  }

  get defaultPrevented() {
    return !!stateOf(this).canceled;
  }

  get returnValue() {
    return !stateOf(this).canceled;
  }

  set returnValue(value) {
    if (!value) this.preventDefault();
  }

  get eventPhase() {
    return stateOf(this).dispatching ? Event.AT_TARGET : Event.NONE;
  }

  get isTrusted() {
    return !!stateOf(this).trusted;
  }

  get cancelBubble() {
    return !!stateOf(this).stopped;
  }

  set cancelBubble(value) {
    if (value) stateOf(this).stopped = true;
  }
}
for (const name of ['target', 'type', 'cancelable', 'timeStamp', 'bubbles', 'composed']) {
  Object.defineProperty(Event.prototype, name, {
    configurable: true,
    get() {
      return stateOf(this)[name];
    },
  });
}
exposeInterface(Event, ['type', 'defaultPrevented', 'cancelable', 'timeStamp']);
defineConstants(Event, { NONE: 0, CAPTURING_PHASE: 1, AT_TARGET: 2, BUBBLING_PHASE: 3 });

class CustomEvent extends Event {
  constructor(type, options = undefined) {
    if (arguments.length === 0) throw missingArgs('type');
    super(type, options);
    Object.defineProperty(this, kDetail, { value: options?.detail ?? null });
  }

  get detail() {
    if (this?.[kDetail] === undefined) throw invalidThis('CustomEvent');
    return this[kDetail];
  }
}
exposeInterface(CustomEvent);

// An event that the runtime itself fires.
function trustedEvent(type) {
  const event = new Event(type);
  event[kEvent].trusted = true;
  return event;
}

module.exports = { Event, CustomEvent, kEvent, trustedEvent };

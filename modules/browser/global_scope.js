// Makes globalThis a window or a worker's scope, and reports what nothing caught.
const { queueMicrotask } = require('internal/runtime');
const { EventTarget, defineEventHandler, initEventTarget, listenerRules } = require('../events/shared.js');
const { ErrorEvent, PromiseRejectionEvent } = require('./events.js');

const scope = globalThis;
const dispatchEvent = EventTarget.prototype.dispatchEvent.bind(scope);

function print(prefix, value) {
  binding.fail();
  require('console').error(prefix, value);
}

function textOf(thrown) {
  try {
    return String(thrown);
  } catch {
    return 'exception';
  }
}

let lastEvent;

// Unlike Node, a browser reports a listener's error at once, and runs microtasks between listeners.
listenerRules.invoke = (target, callback, event) => {
  if (event === lastEvent) binding.checkpointBetweenListeners();
  try {
    if (typeof callback === 'function') callback.call(target, event);
    else callback.handleEvent(event);
  } catch (error) {
    binding.reportError(error);
  }
  lastEvent = event;
};

let isReporting = false;

function report(error, filename, lineno, colno) {
  // What a listener of 'error' throws is only printed, or this would never end.
  if (isReporting) return print('Uncaught', error);
  const place = { message: `Uncaught ${textOf(error)}`, filename, lineno, colno };
  isReporting = true;
  const isUnhandled = dispatchEvent(new ErrorEvent('error', { ...place, error, cancelable: true }));
  isReporting = false;
  if (isUnhandled) exports.escalate(place, error);
}

Object.assign(exports, {
  report,
  // A worker's scope replaces this.
  escalate: (_place, error) => print('Uncaught', error),
  unhandledRejection(promise, reason) {
    const event = new PromiseRejectionEvent('unhandledrejection', { promise, reason, cancelable: true });
    if (dispatchEvent(event)) print('Uncaught (in promise)', reason);
  },
  rejectionHandled: (promise, reason) =>
    dispatchEvent(new PromiseRejectionEvent('rejectionhandled', { promise, reason })),
});

function defineOnError() {
  let handler = null;
  const listener = (event) => {
    const { message, filename, lineno, colno, error } = event;
    if (handler?.call(scope, message, filename, lineno, colno, error) === true) event.preventDefault();
  };
  Object.defineProperty(scope, 'onerror', {
    get: () => handler,
    set(value) {
      handler = typeof value === 'function' ? value : null;
      scope.addEventListener('error', listener);
    },
  });
}

initEventTarget(scope);
Object.setPrototypeOf(scope, Object.create(EventTarget.prototype));
Object.assign(scope, {
  self: scope,
  addEventListener: EventTarget.prototype.addEventListener.bind(scope),
  removeEventListener: EventTarget.prototype.removeEventListener.bind(scope),
  dispatchEvent,
  queueMicrotask,
  reportError: binding.reportError,
  ErrorEvent,
  PromiseRejectionEvent,
});
defineOnError();
defineEventHandler(scope, 'unhandledrejection');
defineEventHandler(scope, 'rejectionhandled');

if (binding.isWorker) exports.escalate = require('./worker_scope.js').escalate;
else scope.window = scope;

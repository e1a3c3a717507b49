const { defineLazy } = require('internal/runtime');
const { methods, STRICT_ALIASES } = require('./methods.js');

function publish(target, overrides) {
  defineLazy(target, 'AssertionError', () => require('./error.js').AssertionError);
  defineLazy(target, 'CallTracker', () => require('./call_tracker.js').CallTracker);
  defineLazy(target, 'Assert', () => require('./class.js').Assert);
  return Object.assign(target, methods, { ok: assert, strict }, overrides);
}

function assert(...args) {
  if (!args[0]) require('./failures.js').failFalsy(this, assert, args);
}

function strict(...args) {
  if (!args[0]) require('./failures.js').failFalsy(this, strict, args);
}

publish(strict, STRICT_ALIASES);
module.exports = publish(assert);

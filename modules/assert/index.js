// require('assert').
const { exportLazily } = require('internal/runtime');
const { methods, STRICT_ALIASES } = require('./methods.js');

function publish(target, overrides) {
  exportLazily(target, require, {
    './error.js': ['AssertionError'],
    './call_tracker.js': ['CallTracker'],
    './class.js': ['Assert'],
  });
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

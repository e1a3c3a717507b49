// timerify(): times each call of a function.
const { invalidArgType } = require('internal/errors');
const { validateFunction, validateObject } = require('internal/validators');
const { PerformanceEntry, internal } = require('./entry.js');
const { publish } = require('./observer.js');

function timerify(fn, options = {}) {
  validateFunction(fn, 'fn');
  const { histogram } = validateObject(options, 'options');
  if (histogram !== undefined && typeof histogram?.record !== 'function') {
    throw invalidArgType('options.histogram', 'RecordableHistogram', histogram);
  }

  function report(startTime, args) {
    const duration = binding.now() - startTime;
    histogram?.record(Math.max(Math.ceil(duration * 1e6), 1));
    const fields = { name: fn.name, entryType: 'function', startTime, duration, detail: args };
    publish(Object.assign(new PerformanceEntry(internal, fields), args));
  }

  function timerified(...args) {
    const startTime = binding.now();
    const result = new.target ? Reflect.construct(fn, args) : Reflect.apply(fn, this, args);
    if (!new.target && typeof result?.finally === 'function') return result.finally(() => report(startTime, args));
    report(startTime, args);
    return result;
  }

  return Object.defineProperties(timerified, {
    length: { value: fn.length },
    name: { value: `timerified ${fn.name}` },
  });
}

module.exports = { timerify };

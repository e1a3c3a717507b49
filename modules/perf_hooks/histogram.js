// createHistogram() and monitorEventLoopDelay().
const { illegalConstructor, invalidArgType, invalidArgValue, outOfRange } = require('internal/errors');
const { validateInteger, validateNumber, validateObject } = require('internal/validators');
const { internal } = require('./entry.js');

const kRecorder = Symbol('recorder');
const maxInt64 = 2n ** 63n - 1n;

const toBigInt = (number) => (number >= maxInt64 ? maxInt64 : BigInt(number));

function checkPositive(value, name) {
  if (typeof value !== 'bigint') return validateInteger(value, name, 1);
  if (value < 1n || value > maxInt64) throw outOfRange(name, `>= 1 && <= ${maxInt64}`, value);
  return Number(value);
}

class Histogram {
  constructor(key, recorder) {
    if (key !== internal) throw illegalConstructor();
    this[kRecorder] = recorder;
  }

  get mean() {
    return this[kRecorder].mean;
  }

  get stddev() {
    return this[kRecorder].stddev;
  }

  get percentiles() {
    return new Map(this[kRecorder].percentiles);
  }

  get percentilesBigInt() {
    return new Map(this[kRecorder].percentiles.map(([percentile, value]) => [percentile, toBigInt(value)]));
  }

  percentile(percentile) {
    validateNumber(percentile, 'percentile');
    if (!(percentile > 0 && percentile <= 100)) throw outOfRange('percentile', '> 0 && <= 100', percentile);
    return this[kRecorder].percentile(percentile);
  }

  percentileBigInt(percentile) {
    return toBigInt(this.percentile(percentile));
  }

  reset() {
    this[kRecorder].reset();
  }

  [Symbol.for('minijs.clone')]() {
    const revive = this instanceof RecordableHistogram ? 'reviveRecordable' : 'revive';
    return { file: 'perf_hooks/histogram.js', revive, data: this[kRecorder].shared };
  }

  toJSON() {
    const { count, min, max, mean, exceeds, stddev } = this;
    return { count, min, max, mean, exceeds, stddev, percentiles: Object.fromEntries(this.percentiles) };
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options, inspect) {
    if (depth < 0) return this;
    const { min, max, mean, exceeds, stddev, count, percentiles } = this;
    return `Histogram ${inspect({ min, max, mean, exceeds, stddev, count, percentiles }, options)}`;
  }
}

for (const name of ['count', 'min', 'max', 'exceeds']) {
  Object.defineProperties(Histogram.prototype, {
    [name]: {
      get() {
        return this[kRecorder][name];
      },
    },
    [`${name}BigInt`]: {
      get() {
        return toBigInt(this[name]);
      },
    },
  });
}

class RecordableHistogram extends Histogram {
  record(value) {
    this[kRecorder].record(checkPositive(value, 'val'));
  }

  recordDelta() {
    this[kRecorder].recordDelta();
  }

  add(other) {
    if (!(other instanceof RecordableHistogram)) throw invalidArgType('other', 'RecordableHistogram', other);
    this[kRecorder].add(other[kRecorder]);
  }
}

class ELDHistogram extends Histogram {
  #resolution;
  #enabled = false;

  constructor(key, recorder, resolution) {
    super(key, recorder);
    this.#resolution = resolution;
  }

  enable() {
    if (this.#enabled) return false;
    this.#enabled = true;
    this[kRecorder].startSampling(this.#resolution);
    return true;
  }

  disable() {
    if (!this.#enabled) return false;
    this.#enabled = false;
    this[kRecorder].stopSampling();
    return true;
  }

  [Symbol.dispose]() {
    this.disable();
  }
}

function createHistogram(options = {}) {
  const { lowest = 1, highest = Number.MAX_SAFE_INTEGER, figures = 3 } = validateObject(options, 'options');
  const low = checkPositive(lowest, 'options.lowest');
  const high = checkPositive(highest, 'options.highest');
  if (high < 2 * low) throw invalidArgValue('options.highest', highest, 'is invalid', RangeError);
  validateInteger(figures, 'options.figures', 1, 5);
  return new RecordableHistogram(internal, binding.createRecorder(low, high, figures));
}

function monitorEventLoopDelay(options = {}) {
  const { resolution = 10 } = validateObject(options, 'options');
  validateInteger(resolution, 'options.resolution', 1);
  const nanosecondsPerHour = 3.6e12;
  return new ELDHistogram(internal, binding.createRecorder(1000, nanosecondsPerHour, 3), resolution);
}

module.exports = {
  createHistogram,
  monitorEventLoopDelay,
  revive: (shared) => new Histogram(internal, binding.createRecorder(shared)),
  reviveRecordable: (shared) => new RecordableHistogram(internal, binding.createRecorder(shared)),
};

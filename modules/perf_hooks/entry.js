// PerformanceEntry, and the timeline that holds them.
const { illegalConstructor } = require('internal/errors');

// Passed to the constructors that scripts may not call.
const internal = Symbol('internal');

// Gives a class its string tag, and makes util.inspect show what toJSON returns.
function describeByJSON(Class, name = Class.name) {
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
  Class.prototype[Symbol.for('nodejs.util.inspect.custom')] = function (depth, options, inspect) {
    if (depth < 0) return this;
    return `${name} ${inspect(this.toJSON(), { ...options, depth: options.depth === null ? null : options.depth - 1 })}`;
  };
}

class PerformanceEntry {
  #fields;

  constructor(key, fields) {
    if (key !== internal) throw illegalConstructor();
    this.#fields = fields;
  }

  get name() {
    return this.#fields.name;
  }

  get entryType() {
    return this.#fields.entryType;
  }

  get startTime() {
    return this.#fields.startTime;
  }

  get duration() {
    return this.#fields.duration;
  }

  get detail() {
    return this.#fields.detail;
  }

  toJSON() {
    return { ...this.#fields };
  }
}
describeByJSON(PerformanceEntry);

// Picks entries by name and type, either of which may be undefined, earliest first.
function select(entries, name, type) {
  return entries
    .filter((entry) => (name === undefined || entry.name === name) && (type === undefined || entry.entryType === type))
    .sort((a, b) => a.startTime - b.startTime);
}

// The entries that performance.getEntries() knows, by type.
const timeline = { mark: [], measure: [], resource: [] };

module.exports = { PerformanceEntry, describeByJSON, internal, select, timeline };

// The global performance.
const { illegalConstructor, missingArgs } = require('internal/errors');
const { defineLazy } = require('internal/runtime');
const { EventTarget, defineEventHandler } = require('../events/shared.js');
const { describeByJSON, internal, select, timeline } = require('./entry.js');

let loaded;
const userTiming = () => (loaded ??= require('./user_timing.js'));
const allEntries = () => Object.values(timeline).flat();

class Performance extends EventTarget {
  constructor(key) {
    if (key !== internal) throw illegalConstructor();
    super();
  }

  get timeOrigin() {
    return binding.timeOrigin;
  }

  get nodeTiming() {
    return require('./loop.js').nodeTiming;
  }

  mark(...args) {
    return userTiming().mark(...args);
  }

  measure(name, startOrOptions, endMark) {
    if (arguments.length === 0) throw missingArgs('name');
    return userTiming().measure(name, startOrOptions, endMark);
  }

  clearMarks(name) {
    userTiming().clear('mark', name);
  }

  clearMeasures(name) {
    userTiming().clear('measure', name);
  }

  clearResourceTimings(name) {
    userTiming().clear('resource', name);
  }

  setResourceTimingBufferSize(size) {
    if (arguments.length === 0) throw missingArgs('maxSize');
    require('./resource_timing.js').setBufferSize(size);
  }

  getEntries() {
    return select(allEntries());
  }

  getEntriesByName(name, type) {
    if (arguments.length === 0) throw missingArgs('name');
    return select(allEntries(), `${name}`, type === undefined ? undefined : `${type}`);
  }

  getEntriesByType(type) {
    if (arguments.length === 0) throw missingArgs('type');
    return select(allEntries(), undefined, `${type}`);
  }

  toJSON() {
    const { nodeTiming, timeOrigin } = this;
    return { nodeTiming, timeOrigin, eventLoopUtilization: this.eventLoopUtilization() };
  }
}
describeByJSON(Performance);
defineEventHandler(Performance.prototype, 'resourcetimingbufferfull');

Performance.prototype.now = binding.now;
defineLazy(Performance.prototype, 'eventLoopUtilization', () => require('./loop.js').eventLoopUtilization, false);
defineLazy(Performance.prototype, 'timerify', () => require('./timerify.js').timerify, false);
defineLazy(
  Performance.prototype,
  'markResourceTiming',
  () => require('./resource_timing.js').markResourceTiming,
  false,
);

module.exports = { Performance, performance: new Performance(internal) };

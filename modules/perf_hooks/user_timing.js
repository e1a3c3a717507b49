// Marks and measures.
const { invalidArgValue, missingArgs, nodeError } = require('internal/errors');
const { validateNumber, validateObject, validateString } = require('internal/validators');
const { PerformanceEntry, describeByJSON, internal, timeline } = require('./entry.js');
const { publish } = require('./observer.js');

const milestones = ['nodeStart', 'v8Start', 'environment', 'loopStart', 'loopExit', 'bootstrapComplete'];
const latestMarks = new Map();

const cloneDetail = (detail) =>
  detail == null ? null : require('../worker_threads/shared.js').structuredClone(detail);

function checkTimestamp(time) {
  if (time < 0) throw nodeError(TypeError, 'ERR_PERFORMANCE_INVALID_TIMESTAMP', `${time} is not a valid timestamp`);
  return time;
}

function checkMarkName(name) {
  if (milestones.includes(name)) throw invalidArgValue('name', name);
  return name;
}

class PerformanceMark extends PerformanceEntry {
  constructor(name, options) {
    if (arguments.length === 0) throw missingArgs('name');
    name = checkMarkName(`${name}`);
    if (options != null) validateObject(options, 'options');
    const startTime = checkTimestamp(validateNumber(options?.startTime ?? binding.now(), 'startTime'));
    super(internal, { name, entryType: 'mark', startTime, duration: 0, detail: cloneDetail(options?.detail) });
  }
}
describeByJSON(PerformanceMark);

class PerformanceMeasure extends PerformanceEntry {}
describeByJSON(PerformanceMeasure);

function mark(...args) {
  const entry = new PerformanceMark(...args);
  latestMarks.set(entry.name, entry.startTime);
  timeline.mark.push(entry);
  return publish(entry);
}

function timeOf(markOrTime) {
  if (typeof markOrTime === 'number') return checkTimestamp(markOrTime);
  const name = `${markOrTime}`;
  if (milestones.includes(name)) return require('./loop.js').nodeTiming[name];
  if (latestMarks.has(name)) return latestMarks.get(name);
  const { DOMException } = require('../internal/dom_exception.js');
  throw new DOMException(`The "${name}" performance mark has not been set`, 'SyntaxError');
}

function spanOf(startOrOptions, endMark) {
  const invalid = (message) => nodeError(TypeError, 'ERR_PERFORMANCE_MEASURE_INVALID_OPTIONS', message);
  let { start, end, duration } =
    typeof startOrOptions === 'string' ? { start: startOrOptions } : (startOrOptions ?? {});
  if (typeof startOrOptions === 'object' && (start !== undefined || end !== undefined)) {
    if (endMark !== undefined) throw invalid('endMark must not be specified');
    if (![start, end, duration].includes(undefined)) {
      throw invalid('Must not have options.start, options.end, and options.duration specified');
    }
  } else {
    [end, duration] = [endMark, undefined];
  }
  if (end !== undefined) end = timeOf(end);
  else end = duration === undefined ? binding.now() : timeOf(start) + timeOf(duration);
  if (start !== undefined) start = timeOf(start);
  else start = duration === undefined ? 0 : end - timeOf(duration);
  return { startTime: start, duration: end - start };
}

function measure(name, startOrOptions, endMark) {
  validateString(name, 'name');
  const fields = { name, entryType: 'measure', ...spanOf(startOrOptions, endMark) };
  const entry = new PerformanceMeasure(internal, { ...fields, detail: cloneDetail(startOrOptions?.detail) });
  timeline.measure.push(entry);
  return publish(entry);
}

function clear(type, name) {
  timeline[type] = name === undefined ? [] : timeline[type].filter((entry) => entry.name !== `${name}`);
  if (type !== 'mark') return;
  if (name === undefined) latestMarks.clear();
  else latestMarks.delete(checkMarkName(`${name}`));
}

module.exports = { PerformanceMark, PerformanceMeasure, clear, mark, measure };

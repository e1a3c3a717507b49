// eventLoopUtilization() and nodeTiming.
const { PerformanceEntry, describeByJSON, internal } = require('./entry.js');

const { loopMetrics, now, readyAt } = binding;

const eventLoopUtilization = (later, earlier) => utilizationOf(loopMetrics(), later, earlier);

function utilizationOf({ started, idle }, later, earlier) {
  if (started === 0) return { idle: 0, active: 0, utilization: 0 };
  const current = { idle, active: now() - started - idle };
  const [to, from] = earlier ? [later, earlier] : [current, later ?? { idle: 0, active: 0 }];
  const span = { idle: to.idle - from.idle, active: to.active - from.active };
  return { ...span, utilization: span.active / (span.idle + span.active) };
}

class PerformanceNodeTiming extends PerformanceEntry {
  // Start-up is one step here, so its milestones share two times.
  nodeStart = 0;
  v8Start = readyAt;
  environment = readyAt;
  bootstrapComplete = readyAt;

  get duration() {
    return now();
  }

  get loopStart() {
    return loopMetrics().started || -1;
  }

  get loopExit() {
    return require('process')._exiting ? now() : -1;
  }

  get idleTime() {
    return loopMetrics().idle;
  }

  get uvMetricsInfo() {
    const { iterations, events, eventsWaiting } = loopMetrics();
    return { loopCount: iterations, events, eventsWaiting };
  }

  toJSON() {
    const { duration, loopStart, loopExit, idleTime } = this;
    return { ...super.toJSON(), duration, ...this, loopStart, loopExit, idleTime };
  }
}
describeByJSON(PerformanceNodeTiming);

const nodeTiming = new PerformanceNodeTiming(internal, { name: 'node', entryType: 'node', startTime: 0 });

module.exports = { eventLoopUtilization, nodeTiming, utilizationOf };

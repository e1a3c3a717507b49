// Idle time is time asleep in poll, and starts with the loop.
const { nodeTiming, eventLoopUtilization } = performance;
console.log(eventLoopUtilization(), nodeTiming.loopStart, nodeTiming.loopExit, nodeTiming.idleTime);
setImmediate(() => {
  const before = eventLoopUtilization();
  for (const until = Date.now() + 5; Date.now() < until; );
  const { idle, utilization } = eventLoopUtilization(before);
  console.log(idle, utilization, nodeTiming.loopStart > 0, nodeTiming.uvMetricsInfo.loopCount);
});
process.on('exit', () => console.log(nodeTiming.loopExit >= nodeTiming.loopStart));

// A parent can see how busy its worker's loop is, even in the middle of a sleep.
const { Worker } = require('worker_threads');
require('diagnostics_channel').subscribe('worker_threads', ({ worker }) => console.log('published', worker.threadId));
const worker = new Worker('setInterval(() => {}, 1e6)', { eval: true });
const { eventLoopUtilization } = worker.performance;
worker.on('online', function measure() {
  const before = eventLoopUtilization();
  setTimeout(() => {
    const { idle, utilization } = eventLoopUtilization(before);
    if (!(idle > 5 && utilization < 0.5)) return measure();
    console.log('mostly idle');
    worker.terminate().then(() => console.log(eventLoopUtilization()));
  }, 10);
});

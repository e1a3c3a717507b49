// Prints the time that two workers take for a job each, over the time that one takes for both.
const { once } = require('node:events');
const { Worker, isMainThread, workerData } = require('node:worker_threads');

function job(steps) {
  let hash = 1;
  for (let i = 0; i < steps; i++) hash = (hash * 31 + i) % 1_000_003;
  return hash;
}

async function time(workers, jobs) {
  const start = performance.now();
  const workerData = { jobs, steps: Number(process.argv[2]) };
  await Promise.all(Array.from({ length: workers }, () => once(new Worker(__filename, { workerData }), 'exit')));
  return performance.now() - start;
}

async function compare() {
  console.log((await time(2, 1)) / (await time(1, 2)));
}

if (isMainThread) compare();
else for (let i = 0; i < workerData.jobs; i++) job(workerData.steps);

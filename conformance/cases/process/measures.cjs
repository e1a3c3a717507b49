// The shapes of what process measures.
const shape = (object) => Object.entries(object).map(([name, value]) => `${name}:${value >= 0}`).join(' ');
for (const measure of ['memoryUsage', 'cpuUsage', 'resourceUsage', 'hrtime']) console.log(shape(process[measure]()));
console.log(process.memoryUsage.rss() > 1e6, process.availableMemory() > 0, process.constrainedMemory() >= 0, process.uptime() > 0);
const [before, after] = [process.hrtime.bigint(), process.hrtime.bigint()];
console.log(typeof before, after >= before, process.hrtime(process.hrtime())[0] >= 0);
console.log(`${process}`, process instanceof require('events'), process.sourceMapsEnabled, process.mainModule === module);
const flags = process.allowedNodeEnvironmentFlags;
console.log(['--no-warnings', 'no_warnings', '-r', 'r', '--require=x', '--eval', '--r', '--cheese'].map((flag) => flags.has(flag)), flags instanceof Set);

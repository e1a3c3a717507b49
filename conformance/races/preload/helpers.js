const { createHook, executionAsyncResource } = require('node:async_hooks');

const stall = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
const onInit = (init) => createHook({ init }).enable();

// Work that node or a package goes on with stems from the line that began it.
const origins = new WeakMap();
onInit((id, type, trigger, resource) => origins.set(resource, currentLine()));

function currentLine() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  Object.assign(Error, { prepareStackTrace: (error, sites) => sites, stackTraceLimit: 50 });
  const sites = new Error().stack;
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  for (const site of sites) {
    const file = site.getFileName() ?? 'node:';
    if (site.isAsync() || file === __filename || /^node:|\/node_modules\//.test(file)) continue;
    const name = file.slice(file.lastIndexOf('/') + 1);
    return `${file.startsWith('file:') ? decodeURIComponent(name) : name}:${site.getLineNumber()}`;
  }
  return origins.get(executionAsyncResource()) ?? '';
}

// Returns a test that is true once: for the nth thing that stems from line.
function nthFrom(line, nth) {
  return (from = currentLine()) => from === line && --nth === 0;
}

// require('v8'): heap figures, serialization and promise hooks.
const { notSupported } = require('internal/errors');
const { exportLazily } = require('internal/runtime');
const { validateString } = require('internal/validators');

function getHeapStatistics() {
  const { heapTotal, heapUsed, external, rss } = require('process').memoryUsage();
  const limit = binding.heapLimit();
  return {
    total_heap_size: heapTotal,
    total_physical_size: Math.min(heapTotal, rss),
    total_available_size: limit - heapUsed,
    used_heap_size: heapUsed,
    heap_size_limit: limit,
    external_memory: external,
  };
}

// Go's heap has no generations, so all of it is shown as the one space where V8 keeps what lasts.
function getHeapSpaceStatistics() {
  const heap = getHeapStatistics();
  return [
    {
      space_name: 'old_space',
      space_size: heap.total_heap_size,
      space_used_size: heap.used_heap_size,
      space_available_size: heap.total_heap_size - heap.used_heap_size,
      physical_space_size: heap.total_physical_size,
    },
  ];
}

// As in Node, there is nothing to do unless coverage was asked for.
function refuseCoverage() {
  if (require('process').env.NODE_V8_COVERAGE) throw notSupported('NODE_V8_COVERAGE');
}

// Scripts and Jest get hold of gc() by this flag and a new vm context. No other flag has a meaning here.
function setFlagsFromString(flags) {
  const [, negated] =
    /^--(no-?)?expose-gc$/.exec(validateString(flags, 'flags').trim().replaceAll('_', '-')) ?? refuseFlags(flags);
  require('../vm/shared.js').newContexts.haveGC = !negated;
}

function refuseFlags(flags) {
  throw notSupported(`v8.setFlagsFromString('${flags}')`);
}

module.exports = {
  setFlagsFromString,
  takeCoverage: refuseCoverage,
  stopCoverage: refuseCoverage,
  getHeapStatistics,
  getHeapSpaceStatistics,
  startupSnapshot: { isBuildingSnapshot: () => false },
  ...require('../internal/refuse.js')(
    'v8',
    `getHeapCodeStatistics getHeapSnapshot writeHeapSnapshot
    cachedDataVersionTag queryObjects GCProfiler`,
  ),
};
exportLazily(module.exports, require, {
  './serializer.js': ['serialize', 'Serializer', 'DefaultSerializer'],
  './deserializer.js': ['deserialize', 'Deserializer', 'DefaultDeserializer'],
  '../async_hooks/shared.js': ['promiseHooks'],
});

// Heap figures, and serialization in a format of our own, which V8 cannot read.
const { Buffer } = require('buffer');
const { invalidArgType, notSupported } = require('internal/errors');
const { defineLazy } = require('internal/runtime');

defineLazy(binding, 'graph', () => require('../internal/graph.js'));

const HEADER = 'minijs/1';

const serialize = (value) => Buffer.from(HEADER + JSON.stringify(binding.graph.flatten(value)));

function deserialize(data) {
  if (!ArrayBuffer.isView(data)) throw invalidArgType('buffer', ['TypedArray', 'DataView'], data);
  const text = Buffer.from(data.buffer, data.byteOffset, data.byteLength).toString();
  if (!text.startsWith(HEADER))
    throw new Error('Unable to deserialize cloned data due to invalid or unsupported version.');
  return binding.graph.rebuild(JSON.parse(text.slice(HEADER.length)));
}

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

// As in Node, there is nothing to do unless coverage was asked for.
function refuseCoverage() {
  if (require('process').env.NODE_V8_COVERAGE) throw notSupported('NODE_V8_COVERAGE');
}

module.exports = {
  takeCoverage: refuseCoverage,
  stopCoverage: refuseCoverage,
  serialize,
  deserialize,
  getHeapStatistics,
  startupSnapshot: { isBuildingSnapshot: () => false },
  ...require('../internal/refuse.js')(
    'v8',
    `Serializer Deserializer DefaultSerializer DefaultDeserializer getHeapSpaceStatistics getHeapCodeStatistics
    getHeapSnapshot writeHeapSnapshot setFlagsFromString cachedDataVersionTag queryObjects GCProfiler`,
  ),
};
defineLazy(module.exports, 'promiseHooks', () => require('../async_hooks/shared.js').promiseHooks);

module.exports = require('./refuse.js')(
  'v8',
  `serialize deserialize Serializer Deserializer DefaultSerializer DefaultDeserializer getHeapStatistics
  getHeapSpaceStatistics getHeapCodeStatistics getHeapSnapshot writeHeapSnapshot setFlagsFromString
  cachedDataVersionTag takeCoverage stopCoverage queryObjects GCProfiler`,
);

// PerformanceResourceTiming and its buffer.
const { PerformanceEntry, describeByJSON, internal, timeline } = require('./entry.js');
const { publish } = require('./observer.js');

class PerformanceResourceTiming extends PerformanceEntry {}
describeByJSON(PerformanceResourceTiming);

// The Resource Timing specification's allowance for headers.
const headerBytes = 300;

// How each attribute follows from the Fetch specification's timing info.
const attributes = {
  initiatorType: (info) => info.initiatorType,
  nextHopProtocol: (info) => info.finalConnectionTimingInfo?.ALPNNegotiatedProtocol,
  workerStart: (info) => info.finalServiceWorkerStartTime,
  redirectStart: (info) => info.redirectStartTime,
  redirectEnd: (info) => info.redirectEndTime,
  fetchStart: (info) => info.postRedirectStartTime,
  domainLookupStart: (info) => info.finalConnectionTimingInfo?.domainLookupStartTime,
  domainLookupEnd: (info) => info.finalConnectionTimingInfo?.domainLookupEndTime,
  connectStart: (info) => info.finalConnectionTimingInfo?.connectionStartTime,
  connectEnd: (info) => info.finalConnectionTimingInfo?.connectionEndTime,
  secureConnectionStart: (info) => info.finalConnectionTimingInfo?.secureConnectionStartTime,
  requestStart: (info) => info.finalNetworkRequestStartTime,
  responseStart: (info) => info.finalNetworkResponseStartTime,
  responseEnd: (info) => info.endTime,
  transferSize: (info) => ({ local: 0, validated: headerBytes })[info.cacheMode] ?? info.encodedBodySize + headerBytes,
  encodedBodySize: (info) => info.encodedBodySize,
  decodedBodySize: (info) => info.decodedBodySize,
  deliveryType: (info) => info.deliveryType,
  responseStatus: (info) => info.responseStatus,
};

for (const name of Object.keys(attributes)) {
  Object.defineProperty(PerformanceResourceTiming.prototype, name, {
    get() {
      return this.toJSON()[name];
    },
    enumerable: true,
    configurable: true,
  });
}

let bufferSize = 250;
// Entries wait here until 'resourcetimingbufferfull' listeners have had a chance to make room.
const overflow = [];

function buffer(entry) {
  if (overflow.length === 0 && timeline.resource.length < bufferSize) timeline.resource.push(entry);
  else if (overflow.push(entry) === 1) require('timers').setImmediate(drainOverflow);
}

function drainOverflow() {
  const { Event } = require('../events/shared.js');
  while (overflow.length > 0) {
    require('./performance.js').performance.dispatchEvent(new Event('resourcetimingbufferfull'));
    const room = bufferSize - timeline.resource.length;
    if (room > 0) timeline.resource.push(...overflow.splice(0, room));
    else overflow.length = 0;
  }
}

function markResourceTiming(timing, url, initiatorType, _global, cacheMode, _body, responseStatus, deliveryType = '') {
  const info = { ...timing, initiatorType, cacheMode, responseStatus, deliveryType };
  const fields = {
    name: url,
    entryType: 'resource',
    startTime: info.startTime,
    duration: info.endTime - info.startTime,
  };
  for (const [name, read] of Object.entries(attributes)) fields[name] = read(info);
  const entry = new PerformanceResourceTiming(internal, fields);
  buffer(entry);
  return publish(entry);
}

function setBufferSize(size) {
  bufferSize = +size >>> 0;
}

module.exports = { PerformanceResourceTiming, markResourceTiming, setBufferSize };

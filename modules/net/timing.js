// Performance entries of type 'net'. The first observer of them loads this file.
const { subscribe } = require('diagnostics_channel');
const { performance } = require('perf_hooks');
const { PerformanceEntry, internal } = require('../perf_hooks/entry.js');
const { publish } = require('../perf_hooks/observer.js');

subscribe('net.client.socket', ({ socket }) => {
  const startTime = performance.now();
  socket.once('connect', () => {
    const detail = { host: socket.remoteAddress, port: socket.remotePort };
    if (detail.host === undefined) return;
    const duration = performance.now() - startTime;
    publish(new PerformanceEntry(internal, { name: 'connect', entryType: 'net', startTime, duration, detail }));
  });
});

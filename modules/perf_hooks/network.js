// Performance entries of the types 'dns', 'http' and 'net'. The first observer of a type starts to collect it.
const { subscribe } = require('diagnostics_channel');
const { PerformanceEntry, internal } = require('./entry.js');
const { publish } = require('./observer.js');

function report(name, entryType, startTime, detail) {
  if (startTime === undefined) return;
  publish(new PerformanceEntry(internal, { name, entryType, startTime, duration: binding.now() - startTime, detail }));
}

function timeConnections() {
  subscribe('net.client.socket', ({ socket }) => {
    const startTime = binding.now();
    socket.once('connect', () => {
      const { remoteAddress: host, remotePort: port } = socket;
      if (host !== undefined) report('connect', 'net', startTime, { host, port });
    });
  });
}

function timeRequests() {
  const starts = new WeakMap();
  for (const side of ['server', 'client']) {
    subscribe(`http.${side}.request.start`, ({ request }) => starts.set(request, binding.now()));
  }
  subscribe('http.server.response.finish', ({ request, response }) => {
    const { statusCode, statusMessage } = response;
    report('HttpRequest', 'http', starts.get(request), {
      req: { method: request.method, url: request.url, headers: request.headers },
      res: { statusCode, statusMessage, headers: response.getHeaders() },
    });
  });
  subscribe('http.client.response.finish', ({ request, response: { statusCode, statusMessage, headers } }) => {
    const { method, protocol, host, path } = request;
    report('HttpClient', 'http', starts.get(request), {
      req: { method, url: `${protocol}//${host}${path}`, headers: request.getHeaders() },
      res: { statusCode, statusMessage, headers },
    });
  });
}

function timeLookups() {
  require('../dns/shared.js').timing.start = (name) => report.bind(null, name, 'dns', binding.now());
}

const unstarted = new Map(Object.entries({ dns: timeLookups, net: timeConnections, http: timeRequests }));

exports.collect = (type) => {
  unstarted.get(type)?.();
  unstarted.delete(type);
};

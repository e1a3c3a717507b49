const http = require('http');
const { listen } = require('./fixtures/wire.cjs');

const seen = [];
new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({ entryTypes: ['http', 'dns'] });
process.on('exit', () => {
  for (const { name, entryType, duration, detail } of seen.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    console.log(name, entryType, duration >= 0, detail.hostname ?? [detail.req.url, detail.res.statusCode]);
  }
});

const server = http.createServer((req, res) => res.writeHead(201).end());
listen(server).then((port) => {
  http.get({ host: 'localhost', family: 4, port, path: '/a' }, (res) => res.resume().on('end', () => server.close()));
});

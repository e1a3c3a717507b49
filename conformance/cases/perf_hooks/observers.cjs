// Observers get marks, timed functions and HTTP exchanges.
const http = require('http');
const seen = [];
performance.mark('early');
new PerformanceObserver((list) => console.log(`${list}`, list.getEntries()[0].name)).observe({ type: 'mark', buffered: true });
new PerformanceObserver((list) => seen.push(...list.getEntries())).observe({ entryTypes: ['function', 'http'] });
performance.timerify(function add(a, b) { return a + b; })(1, 2);
const server = http.createServer((_, response) => response.setHeader('x', 'y').end()).listen(0, '127.0.0.1', () => {
  http.get({ host: '127.0.0.1', port: server.address().port, path: '/a' }, (response) => response.resume().on('end', () => server.close()));
});
process.on('exit', () => {
  for (const { entryType, name, duration, detail } of seen) {
    const { req, res } = detail;
    console.log(entryType, name, duration >= 0, req ? [req.method, req.url.replace(/:\d+/, ''), res.statusCode, res.statusMessage, res.headers.x] : detail);
  }
});

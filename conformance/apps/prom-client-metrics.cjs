// Prometheus's default metrics read the heap's spaces, active handles and versions.
const { Histogram, collectDefaultMetrics, register } = require('prom-client');

collectDefaultMetrics();
new Histogram({ name: 'request_seconds', help: 'How long requests take' }).observe(1);
register.metrics().then((text) => {
  const names = [...text.matchAll(/# TYPE (nodejs_\S+|request_\S+)/g)].map(([, name]) => name);
  console.log(names.join('\n'));
  console.log(/^nodejs_heap_space_size_total_bytes\{space="old"\} [1-9]/m.test(text));
});

const http = require('http');

const proxy = http.createServer((req, res) => {
  console.log(req.headers.host, req.headers['x-colour']);
  res.end();
});

proxy.listen(0, '127.0.0.1', async () => {
  const { port } = proxy.address();
  const agent = new http.Agent({ proxyEnv: { http_proxy: `http://127.0.0.1:${port}` } });
  const pairs = Object.entries({ Host: 'shop.test', 'X-Colour': 'red' });
  for (const headers of [pairs.flat(), pairs]) {
    await new Promise((resolve) => http.get({ host: '127.0.0.1', port, agent, headers }, (res) => res.resume().on('end', resolve)));
  }
  proxy.close();
});

const http = require('http');
const { listen } = require('../http/fixtures/wire.cjs');

const server = http.createServer((req, res) => {
  if (req.url === '/end') res.end(`${req.method} ${req.headers['content-length']} ${req.headers.authorization}`);
  else if (req.url === '/away') res.writeHead(302, { location: `${origins[1]}/end` }).end();
  else res.writeHead(Number(req.url.slice(1)) || 302, { location: req.url === '/loop' ? '/loop' : 'end#x' }).end('moved');
});
const other = http.createServer(server.listeners('request')[0]);
let origins;
Promise.all([listen(server), listen(other)]).then(async (ports) => {
  origins = ports.map((port) => `http://127.0.0.1:${port}`);
  for (const [path, redirect] of [['/302'], ['/303'], ['/307'], ['/away'], ['/301', 'manual'], ['/301', 'error'], ['/loop']]) {
    try {
      const res = await fetch(origins[0] + path, { method: 'POST', body: 'abc', headers: { authorization: 'secret' }, redirect });
      console.log(path, res.status, res.type, res.redirected, new URL(res.url).pathname, await res.text());
    } catch (error) {
      console.log(path, error.message, error.cause.message);
    }
  }
  server.close();
  other.close();
});

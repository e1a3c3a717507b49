const { once } = require('events');
const http = require('http');
const https = require('https');
const net = require('net');
const { identity } = require('../tls/fixtures/identities.cjs');
const { listen } = require('./fixtures/wire.cjs');

const answer = (name) => (req, res) => res.end(`${name} got ${req.url} ${req.headers['proxy-authorization']}`);
const origin = http.createServer(answer('origin')).unref();
const secureOrigin = https.createServer(identity('server'), answer('secure origin')).unref();
const proxy = http.createServer(answer('proxy')).unref();
proxy.on('connect', (req, socket) => {
  if (!req.headers['proxy-authorization']) return socket.end('HTTP/1.1 407 Who\r\n\r\n');
  socket.write('HTTP/1.1 200 OK\r\n\r\n');
  const onward = net.connect(secureOrigin.address().port, '127.0.0.1');
  return require('stream').pipeline(socket, onward, socket, () => {});
});

async function show(label, client, port, agent) {
  const options = { host: '127.0.0.1', port, path: '/a?b', agent, rejectUnauthorized: false };
  try {
    const [res] = await once(client.get({ ...options, headers: { connection: 'close' } }), 'response');
    console.log(label, `${await res.toArray()}`.replace(port, 'PORT'));
  } catch (error) {
    console.log(label, error.code, error.statusCode);
  }
}

async function main() {
  const [port, securePort, proxyPort] = await Promise.all([origin, secureOrigin, proxy].map(listen));
  const url = `http://ada:p%40ss@127.0.0.1:${proxyPort}`;
  for (const NO_PROXY of ['', '*', 'a, 127.0.0.1', '127.0.0.1:1', '127.0.0.0-127.0.0.9', '.0.0.1']) {
    await show(`[${NO_PROXY}]`, http, port, new http.Agent({ proxyEnv: { HTTP_PROXY: url, NO_PROXY } }));
  }
  await show('tunnel', https, securePort, new https.Agent({ proxyEnv: { https_proxy: url } }));
  await show('refused', https, securePort, new https.Agent({ proxyEnv: { https_proxy: url.replace(/ada.*@/, '') } }));
  const restore = http.setGlobalProxyFromEnv({ http_proxy: url });
  await show('global', http, port);
  restore();
  await show('restored', http, port);
  try {
    new http.Agent({ proxyEnv: { http_proxy: 'http://[' } });
  } catch (error) {
    console.log(error.code);
  }
}
main();

const { subscribe } = require('diagnostics_channel');
const http = require('http');
const { listen } = require('./fixtures/wire.cjs');

const server = http.createServer((req, res) => res.end());
for (const name of ['client.request.created', 'client.request.start', 'server.response.created', 'server.request.start', 'server.response.finish', 'client.response.finish']) {
  subscribe(`http.${name}`, (message) => console.log(name, Object.keys(message)));
}
listen(server).then((port) => http.get({ host: '127.0.0.1', port }, (res) => res.resume().on('end', () => server.close())));

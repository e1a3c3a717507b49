const http = require('http');
const { listen } = require('./fixtures/wire.cjs');

const agent = new http.Agent({ keepAlive: true, maxSockets: 2 });
const sizes = (pool) => Object.values(pool).map((list) => list.length);
let connections = 0;
const server = http.createServer((req, res) => res.end()).on('connection', () => connections++);
listen(server).then(async (port) => {
  const get = () => new Promise((resolve) => http.get({ host: '127.0.0.1', port, agent }, (res) => res.resume()).on('close', resolve));
  const all = Promise.all([get(), get(), get(), get(), get()]);
  console.log(sizes(agent.sockets), sizes(agent.requests));
  await all;
  console.log(connections, sizes(agent.sockets), sizes(agent.freeSockets));
  server.close();
});

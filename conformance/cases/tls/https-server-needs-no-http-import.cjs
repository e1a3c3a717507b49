const https = require('node:https');
const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

const server = https.createServer(identity('server'), (req, res) => res.end('served'));
listen(server).then(async (address) => {
  const client = tls.connect({ ...address, ca });
  client.write('GET / HTTP/1.0\r\n\r\n');
  console.log((await client.toArray()).join('').split('\r\n').at(-1));
  server.close();
});

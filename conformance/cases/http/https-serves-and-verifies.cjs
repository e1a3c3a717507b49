const https = require('https');
const { text } = require('stream/consumers');
const { ca, identity, listen } = require('../tls/fixtures/identities.cjs');

const server = https.createServer(identity('server'), async (req, res) => res.end(`${req.socket.encrypted} ${(await text(req)).length}`));
listen(server).then(async (address) => {
  const post = (options) =>
    new Promise((resolve) => {
      const req = https.request({ ...address, method: 'POST', ...options }, async (res) => console.log(await text(res), req.reusedSocket));
      req.on('error', (error) => console.log(error.code)).on('close', () => setImmediate(resolve));
      req.end('x'.repeat(300_000));
    });
  // A connection that one request trusted must not serve a request that would not.
  for (const options of [{ ca }, { ca }, { rejectUnauthorized: false }, {}]) await post(options);
  await fetch(`https://127.0.0.1:${address.port}`).catch((error) => console.log(error.message, error.cause.code));
  server.close();
});

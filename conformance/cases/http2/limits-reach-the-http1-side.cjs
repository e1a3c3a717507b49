const { once } = require('node:events');
const http2 = require('node:http2');
const https = require('node:https');
const { ca, identity, listen } = require('../tls/fixtures/identities.cjs');

(async () => {
  for (const limits of [{}, { maxHeaderSize: 500 }, { maxHeaderSize: 500, http1Options: { maxHeaderSize: 5000 } }]) {
    const server = http2.createSecureServer({ ...identity('server'), allowHTTP1: true, ...limits }, (_, res) => res.end());
    const request = https.get({ ...(await listen(server)), ca, agent: false, headers: { long: 'x'.repeat(1000) } });
    const [response] = await once(request.on('error', () => {}), 'response');
    console.log(limits, response.resume().statusCode);
    server.close();
  }
})();

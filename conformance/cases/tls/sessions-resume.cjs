const { constants } = require('node:crypto');
const { once } = require('node:events');
const https = require('node:https');
const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

/** Returns the session that the visit ends with, and whether both sides resumed. */
async function visit(serverOptions, clientOptions) {
  const server = tls.createServer({ ...identity('server'), ...serverOptions }, (socket) => {
    socket.end(`${socket.isSessionReused()} ${socket.getPeerCertificate().subject?.CN} ${socket.authorized}`);
  });
  const client = tls.connect({ ...(await listen(server)), ca, ...clientOptions });
  const result = {};
  client.on('session', (session) => (result.session = session));
  client.on('data', (data) => (result.text = `client ${client.isSessionReused()} ${client.authorized}, server ${data}`));
  await once(client, 'close');
  server.close();
  return result;
}

(async () => {
  for (const maxVersion of ['TLSv1.3', 'TLSv1.2']) {
    const server = { maxVersion, ticketKeys: Buffer.alloc(48, 1), sessionIdContext: 'one', requestCert: true, ca };
    const first = await visit(server, identity('client'));
    console.log(maxVersion, first.text);
    const again = async (label, changes) => {
      const { text } = await visit({ ...server, ...changes }, { ...identity('client'), session: first.session });
      console.log(`  ${label}: ${text}`);
    };
    await again('the same keys', {});
    await again('other keys', { ticketKeys: Buffer.alloc(48, 2) });
    await again('another context', { sessionIdContext: 'two' });
    await again('no tickets', { secureOptions: constants.SSL_OP_NO_TICKET });
  }

  const brief = { ticketKeys: Buffer.alloc(48, 1), sessionTimeout: 1, maxVersion: 'TLSv1.2' };
  const { session } = await visit(brief, {});
  await new Promise((resolve) => setTimeout(resolve, 2100));
  console.log('expired:', (await visit(brief, { session })).text);

  const server = https.createServer(identity('server'), (req, res) => res.end(String(req.socket.isSessionReused())));
  const address = await listen(server);
  for (const maxCachedSessions of [undefined, 0]) {
    const agent = new https.Agent({ ca, maxCachedSessions });
    for (let round = 0; round < 2; round++) {
      const [res] = await once(https.get({ ...address, agent }), 'response');
      console.log('agent', maxCachedSessions, (await res.toArray()).join(''));
    }
  }
  server.close();
})();

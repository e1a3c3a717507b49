const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

async function attempt(label, serverOptions, clientOptions) {
  let received = '';
  const server = tls.createServer(serverOptions, (socket) => socket.on('data', (chunk) => (received += chunk)));
  const client = tls.connect({ ...(await listen(server)), ...clientOptions });
  client.end('secret');
  const outcome = await new Promise((resolve) => {
    client.on('error', (error) => resolve(error.code ?? error.message));
    client.resume().on('end', () => resolve(`connected ${client.authorized} ${client.authorizationError}`));
  });
  await new Promise((resolve) => server.close(resolve));
  console.log(`${label}: ${outcome}; server got "${received}"`);
}

(async () => {
  const good = identity('server');
  await attempt('trusted', good, { ca });
  await attempt('ca with a BOM and CRLF', good, { ca: `\uFEFF${ca.toString().replaceAll('\n', '\r\n')}` });
  await attempt('wildcard', good, { ca, servername: 'www.site.localhost' });
  await attempt('wildcard too deep', good, { ca, servername: 'a.b.site.localhost' });
  await attempt('wrong address', identity('other'), { ca });
  await attempt('unknown authority', good, {});
  await attempt('unknown authority in chain', { ...good, cert: good.cert + ca }, {});
  await attempt('self-signed', identity('self-signed'), {});
  await attempt('self-signed and trusted', identity('self-signed'), { ca: identity('self-signed').cert });
  await attempt('expired', identity('expired'), { ca });
  await attempt('client certificate as server', identity('client'), { ca, servername: 'client' });
  await attempt('tolerated', identity('self-signed'), { rejectUnauthorized: false });
  await attempt('undefined does not tolerate', identity('self-signed'), { rejectUnauthorized: undefined });
  await attempt('own check', good, { ca, checkServerIdentity: () => new Error('pinned elsewhere') });
})();

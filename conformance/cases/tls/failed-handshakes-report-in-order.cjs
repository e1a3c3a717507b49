const { once } = require('node:events');
const https = require('node:https');
const net = require('node:net');
const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

async function observe(label, serverOptions, clientOptions, { writes } = {}) {
  const seen = { server: [], client: [] };
  const server = tls.createServer({ ...identity('server'), ...serverOptions }, () => seen.server.push('secureConnection'));
  server.on('tlsClientError', (error, socket) => {
    seen.server.push(error.code, error.reason && `from ${socket.remoteAddress}`, socket.authorizationError);
  });
  const reported = once(server, 'tlsClientError');
  const client = tls.connect({ ...(await listen(server)), ca, ...clientOptions }).resume();
  if (writes) client.write('early', (error) => seen.client.push(`write ${error?.code}`));
  for (const name of ['connect', 'secureConnect', 'end']) client.on(name, () => seen.client.push(name));
  client.on('error', (error) => seen.client.push(error.code));
  seen.client.push(`close ${await new Promise((resolve) => client.on('close', resolve))}`);
  await reported;
  server.close();
  console.log(`${label}\n  server: ${seen.server.filter(Boolean).join(', ')}\n  client: ${seen.client.join(', ')}`);
}

(async () => {
  const old = { maxVersion: 'TLSv1.2' };
  await observe('no certificate, TLS 1.3', { requestCert: true, ca }, {});
  await observe('no certificate, TLS 1.2', { requestCert: true, ca }, old);
  await observe('an untrusted certificate', { requestCert: true, ca }, identity('self-signed'));
  await observe('no version in common', { minVersion: 'TLSv1.3' }, old);
  await observe('the same, with a write waiting', { minVersion: 'TLSv1.3' }, old, { writes: true });
  await observe('no protocol in common', { ALPNProtocols: ['a'] }, { ALPNProtocols: ['b'] });
  await observe('a server without a certificate', { cert: undefined, key: undefined }, {});

  const plain = net.createServer((socket) => socket.on('error', () => {}).once('data', () => socket.end('HTTP/1.1 400 Bad\r\n\r\n')));
  const address = await listen(plain);
  const [error] = await once(https.get(address), 'error');
  console.log('https to a plain server:', error.code, error.syscall, error.message.includes('wrong version number'));

  // The TLS socket is gone by the time that its own 'connect' listener runs.
  const lower = net.connect(address, () => secure.destroy());
  const secure = tls.connect({ socket: lower });
  await once(lower, 'close');
  console.log('destroyed while connecting:', secure.destroyed);
  plain.close();
})();

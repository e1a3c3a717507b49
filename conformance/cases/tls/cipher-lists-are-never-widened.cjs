const { constants } = require('node:crypto');
const tls = require('node:tls');
const { attempt } = require('./fixtures/attempt.cjs');
const { ca, identity, listen, read } = require('./fixtures/identities.cjs');

const old = (ciphers) => ({ maxVersion: 'TLSv1.2', ciphers });
const cbc = old('ECDHE-ECDSA-AES128-SHA');
const rsa = identity('chain/rsa');
const root = { ca: read('chain/root.pem') };

(async () => {
  await attempt('defaults', {}, {});
  await attempt('defaults under TLS 1.2', {}, old());
  await attempt('keywords that intersect', { ciphers: 'ECDHE+AESGCM' }, cbc);
  await attempt('a key size', { ciphers: 'AES256' }, cbc);
  await attempt('an exclusion', { ciphers: 'HIGH:!SHA1' }, cbc);
  await attempt('an exclusion is for good', { ciphers: '!SHA1:HIGH' }, cbc);
  await attempt('a removal is not', { ciphers: 'HIGH:-SHA1:AES128' }, cbc);
  await attempt('commas', { ciphers: 'ECDHE-ECDSA-AES256-GCM-SHA384,ECDHE-ECDSA-AES128-SHA' }, cbc);
  await attempt('RSA key exchange', rsa, { ...old('AES128-GCM-SHA256'), ...root });
  await attempt('RSA key exchange excluded', { ...rsa, ciphers: 'HIGH:!kRSA' }, { ...old('AES128-GCM-SHA256'), ...root });

  await attempt('one TLS 1.3 suite', { ciphers: 'TLS_CHACHA20_POLY1305_SHA256' }, {});
  await attempt('with a second hello', { ciphers: 'TLS_CHACHA20_POLY1305_SHA256', ecdhCurve: 'P-384' }, {});
  await attempt('TLS 1.3 suites alone rule out TLS 1.2', { ciphers: 'TLS_AES_256_GCM_SHA384' }, old());
  await attempt('a TLS 1.2 list leaves TLS 1.3 on', { ciphers: 'AES256' }, {});

  await attempt("the server's order", { ciphers: 'SHA1:CHACHA20' }, old('CHACHA20:SHA1'));
  await attempt("the client's order", { ciphers: 'SHA1:CHACHA20', honorCipherOrder: false }, old('CHACHA20:SHA1'));
  await attempt('ChaCha20 if the client prefers it', { ciphers: 'SHA1:CHACHA20', secureOptions: constants.SSL_OP_PRIORITIZE_CHACHA }, old('CHACHA20:SHA1'));

  const ancient = { minVersion: 'TLSv1', maxVersion: 'TLSv1.1' };
  const level0 = { ...ancient, ciphers: 'DEFAULT@SECLEVEL=0' };
  await attempt('TLS 1.1 at level 0', level0, level0, { show: (client) => client.getProtocol() });
  await attempt('a short key', identity('chain/short-key'), root);
  await attempt('a short key at level 1', { ...identity('chain/short-key'), ciphers: 'DEFAULT@SECLEVEL=1' }, { ...root, ciphers: 'DEFAULT@SECLEVEL=1' });
  await attempt('which the client refuses', { ...identity('chain/short-key'), ciphers: 'DEFAULT@SECLEVEL=1' }, root);
  await attempt('level 3', { ...rsa, ciphers: 'DEFAULT@SECLEVEL=3' }, root);
  for (const ciphers of ['nonsense', 'HIGH:!HIGH', 'HIGH:@SECLEVEL=7', ':', 1]) await attempt(`the list ${ciphers}`, { ciphers }, {});

  const forbidden = [];
  const server = tls.createServer({ ...identity('server'), ciphers: 'TLS_AES_256_GCM_SHA384' }, (socket) => socket.end());
  const client = tls.connect({ ...(await listen(server)), ca, ciphers: 'TLS_AES_128_GCM_SHA256' }, () => forbidden.push('connected'));
  client.on('error', () => forbidden.push('refused')).on('close', () => {
    console.log('no TLS 1.3 suite in common:', forbidden.join());
    server.close();
  });
})();

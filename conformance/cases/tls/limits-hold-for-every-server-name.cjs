// A context chosen by name gives the certificate and the authorities. The server's limits still hold.
const tls = require('node:tls');
const { attempt } = require('./fixtures/attempt.cjs');
const { ca, identity } = require('./fixtures/identities.cjs');

const choose = (options) => (name, done) => done(null, tls.createSecureContext({ ...identity('server'), ...options }));
const SNICallback = choose({});
const old = { maxVersion: 'TLSv1.2' };

(async () => {
  await attempt('minVersion, SNICallback', { minVersion: 'TLSv1.3', SNICallback }, old);
  const prepare = (server) => server.addContext('localhost', identity('server'));
  await attempt('minVersion, addContext', { minVersion: 'TLSv1.3' }, old, { prepare });
  await attempt('ciphers', { ciphers: 'ECDHE+AESGCM', SNICallback }, { ...old, ciphers: 'ECDHE-ECDSA-AES128-SHA' });
  await attempt('ecdhCurve', { ecdhCurve: 'P-384', SNICallback }, { ecdhCurve: 'P-256' });
  await attempt("the name's authorities", { requestCert: true, SNICallback: choose({ ca }) }, identity('client'));
  await attempt("not the server's", { requestCert: true, ca, SNICallback }, { ...identity('client'), ...old }, { show: () => 'let in' });
  await attempt('no context', { SNICallback: (name, done) => done(null, {}) }, {});
})();

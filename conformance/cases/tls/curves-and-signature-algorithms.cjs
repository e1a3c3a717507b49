const { attempt } = require('./fixtures/attempt.cjs');
const { identity, read } = require('./fixtures/identities.cjs');

const rsa = identity('chain/rsa');
const root = { ca: read('chain/root.pem') };
const showKey = { show: (client) => JSON.stringify(client.getEphemeralKeyInfo()) };
const showCertificate = { show: (client) => client.getPeerCertificate().subject.CN };

(async () => {
  for (const maxVersion of ['TLSv1.3', 'TLSv1.2']) {
    console.log(maxVersion);
    const client = { ...root, maxVersion, ciphers: 'ECDHE' };
    await attempt("the server's curve", { ...rsa, ecdhCurve: 'secp384r1' }, client, showKey);
    await attempt("the client's curve", rsa, { ...client, ecdhCurve: 'P-521' }, showKey);
    await attempt('lists', { ...rsa, ecdhCurve: 'X448:P-256:P-384' }, { ...client, ecdhCurve: 'X25519:prime256v1' }, showKey);
    await attempt('a curve other than the certificate\'s', { ecdhCurve: 'X25519' }, { maxVersion }, showKey);
    await attempt('no curve in common', { ...rsa, ecdhCurve: 'P-384' }, { ...client, ecdhCurve: 'P-256' });
    await attempt("the server's signature", { ...rsa, sigalgs: 'RSA-PSS+SHA384' }, { ...client, sigalgs: 'rsa_pss_rsae_sha384' });
    await attempt('a signature that the key cannot make', { ...rsa, sigalgs: 'ECDSA+SHA256' }, client);

    const both = { key: [rsa.key, identity('server').key], cert: [rsa.cert, identity('server').cert] };
    await attempt('two keys', both, { maxVersion, rejectUnauthorized: false, ciphers: 'aECDSA' }, showCertificate);
    await attempt('two keys, one allowed', { ...both, sigalgs: 'RSA-PSS+SHA256' }, client, showCertificate);
  }
  for (const options of [{ ecdhCurve: 'nonsense' }, { ecdhCurve: 1 }, { sigalgs: '' }, { sigalgs: 1 }]) {
    await attempt(JSON.stringify(options), options, {});
  }
})();

// Starts an HTTPS server for each set of limits, and prints their ports as JSON.
const { constants } = require('node:crypto');
const https = require('node:https');
const { ca, identity, listen } = require('../../cases/tls/fixtures/identities.cjs');

const limits = {
  defaults: {},
  'RSA key': identity('chain/rsa'),
  'TLS 1.3 only': { minVersion: 'TLSv1.3' },
  'TLS 1.2 only': { secureOptions: constants.SSL_OP_NO_TLSv1_3 },
  'TLS 1.1 at level 0': { minVersion: 'TLSv1.1', ciphers: 'DEFAULT@SECLEVEL=0' },
  'GCM only': { ciphers: 'ECDHE+AESGCM:!AES128:TLS_AES_256_GCM_SHA384' },
  'ChaCha20 on P-384': { ciphers: 'TLS_CHACHA20_POLY1305_SHA256:CHACHA20', ecdhCurve: 'P-384' },
  'client certificate': { requestCert: true, ca },
};

const start = async ([name, options]) => {
  const server = https.createServer({ ...identity('server'), ...options }, (req, res) => {
    res.end(`agreed: ${req.socket.getProtocol()} ${req.socket.getCipher().name}\n`);
  });
  return [name, (await listen(server)).port];
};
Promise.all(Object.entries(limits).map(start)).then((ports) => console.log(JSON.stringify(Object.fromEntries(ports))));

// require('tls'). Its classes load on first use.
const { defineLazy, exportLazily } = require('internal/runtime');
const { invalidArgType } = require('internal/errors');
const { validateArray, validateOneOf } = require('internal/validators');

const sources = {
  bundled: binding.systemCertificates,
  system: binding.systemCertificates,
  extra: binding.extraCertificates,
  default: () => [...binding.systemCertificates(), ...binding.extraCertificates()],
};

Object.assign(exports, {
  DEFAULT_CIPHERS: binding.cipherNames().join(':'),
  DEFAULT_MIN_VERSION: 'TLSv1.2',
  DEFAULT_MAX_VERSION: 'TLSv1.3',
  getCACertificates: (type = 'default') => sources[validateOneOf(type, 'type', Object.keys(sources))](),
  getCiphers: () =>
    binding
      .cipherNames()
      .map((name) => name.toLowerCase())
      .sort(),

  setDefaultCACertificates(certs) {
    const { Buffer } = require('buffer');
    const texts = validateArray(certs, 'certs').map((cert, index) => {
      if (typeof cert === 'string') return cert;
      if (!ArrayBuffer.isView(cert)) throw invalidArgType(`certs[${index}]`, ['string', 'ArrayBufferView'], cert);
      return Buffer.from(cert.buffer, cert.byteOffset, cert.byteLength).toString();
    });
    const distinct = new Set(binding.setDefaultRoots(texts.join('\n')));
    sources.default = () => [...distinct];
  },
});
defineLazy(exports, 'rootCertificates', () => Object.freeze(binding.systemCertificates()));

exportLazily(exports, require, {
  './client.js': ['connect'],
  './context.js': ['SecureContext', 'createSecureContext'],
  './identity.js': ['checkServerIdentity'],
  './server.js': ['Server', 'createServer'],
  './socket.js': ['TLSSocket'],
});

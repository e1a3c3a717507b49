const { defineLazy } = require('internal/runtime');
const { validateOneOf } = require('internal/validators');

const sources = {
  bundled: binding.systemCertificates,
  system: binding.systemCertificates,
  extra: binding.extraCertificates,
  default: () => [...binding.systemCertificates(), ...binding.extraCertificates()],
};

Object.assign(exports, {
  DEFAULT_MIN_VERSION: 'TLSv1.2',
  DEFAULT_MAX_VERSION: 'TLSv1.3',
  getCACertificates: (type = 'default') => sources[validateOneOf(type, 'type', Object.keys(sources))](),
  getCiphers: () => binding.cipherNames().sort(),
});
defineLazy(exports, 'rootCertificates', () => Object.freeze(binding.systemCertificates()));

const parts = {
  './client.js': ['connect'],
  './context.js': ['SecureContext', 'createSecureContext'],
  './identity.js': ['checkServerIdentity'],
  './server.js': ['Server', 'createServer'],
  './socket.js': ['TLSSocket'],
};
for (const [file, names] of Object.entries(parts)) {
  for (const name of names) defineLazy(exports, name, () => require(file)[name]);
}

// require('tls'). Its classes load on first use.
const { exportLazily, flagValues } = require('internal/runtime');
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { validateArray, validateString } = require('internal/validators');

const certificateSources = {
  __proto__: null,
  bundled: () => binding.systemCertificates().map((text) => text.trimEnd()),
  system: binding.systemCertificates,
  extra: binding.extraCertificates,
  default: () => [...getCACertificates('bundled'), ...getCACertificates('extra')],
};
const listedCertificates = {};

function getCACertificates(type = 'default') {
  if (!(validateString(type, 'type') in certificateSources)) throw invalidArgValue('type', type);
  return (listedCertificates[type] ??= Object.freeze(certificateSources[type]()));
}

function setDefaultCACertificates(certs) {
  for (const [index, cert] of validateArray(certs, 'certs').entries()) {
    if (typeof cert === 'string' || ArrayBuffer.isView(cert)) continue;
    throw invalidArgType(`certs[${index}]`, ['string', 'ArrayBufferView'], cert);
  }
  listedCertificates.default = Object.freeze(binding.setDefaultCertificates(certs));
}

/** Oldest first. As in Node, of two flags for one bound the wider wins. */
const flaggedVersions = (bound) =>
  ['TLSv1', 'TLSv1.1', 'TLSv1.2', 'TLSv1.3'].filter((_, minor) => flagValues(`tls-${bound}-v1.${minor}`).length > 0);

Object.assign(exports, {
  CLIENT_RENEG_LIMIT: 3,
  CLIENT_RENEG_WINDOW: 600,
  DEFAULT_CIPHERS: require('crypto').constants.defaultCipherList,
  DEFAULT_ECDH_CURVE: 'auto',
  DEFAULT_MIN_VERSION: flaggedVersions('min')[0] ?? 'TLSv1.2',
  DEFAULT_MAX_VERSION: flaggedVersions('max').at(-1) ?? 'TLSv1.3',
  getCACertificates,
  setDefaultCACertificates,
  getCiphers: () =>
    binding
      .suiteNames()
      .map((name) => name.toLowerCase())
      .sort(),
});
Object.defineProperty(exports, 'rootCertificates', { enumerable: true, get: () => getCACertificates('bundled') });

exportLazily(exports, require, {
  './client.js': ['connect'],
  './context.js': ['SecureContext', 'createSecureContext'],
  './identity.js': ['checkServerIdentity'],
  './protocols.js': ['convertALPNProtocols'],
  './server.js': ['Server', 'createServer'],
  './socket.js': ['TLSSocket'],
});

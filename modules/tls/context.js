// tls.createSecureContext(), and the other options that clients and servers share.
const { Buffer } = require('buffer');
const { invalidArgType, nodeError, notSupported, outOfRange } = require('internal/errors');
const { validateString } = require('internal/validators');

const VERSIONS = { __proto__: null, TLSv1: 0x301, 'TLSv1.1': 0x302, 'TLSv1.2': 0x303, 'TLSv1.3': 0x304 };
/** Passing over any of these would leave a connection less safe, or less able, than was asked for. */
const UNSUPPORTED = ['pfx', 'crl', 'pskCallback', 'clientCertEngine', 'privateKeyEngine'];

function pemFrom(value, name) {
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return value;
  throw invalidArgType(`options.${name}`, ['string', 'Buffer', 'TypedArray', 'DataView'], value);
}

const listOf = (value) => [value].flat().filter(Boolean);

function keyFrom(entry, sharedPassphrase) {
  const key = pemFrom(entry.pem ?? entry, 'key');
  if (!String(key).includes('ENCRYPTED')) return key;
  const passphrase = entry.passphrase ?? sharedPassphrase;
  return require('crypto').createPrivateKey({ key, passphrase }).export({ type: 'pkcs8', format: 'pem' });
}

function versionFrom(name, bound) {
  if (name in VERSIONS) return VERSIONS[name];
  const message = `${JSON.stringify(name)} is not a valid ${bound} TLS protocol version`;
  throw nodeError(TypeError, 'ERR_TLS_INVALID_PROTOCOL_VERSION', message);
}

/** Narrows a range of versions to its lowest run that no SSL_OP_NO_TLS option forbids. */
function withoutForbidden({ minVersion, maxVersion }, secureOptions) {
  const { constants } = require('crypto');
  const forbidden = Object.keys(VERSIONS)
    .filter((name) => secureOptions & constants[`SSL_OP_NO_${name.replace('.', '_')}`])
    .map((name) => VERSIONS[name]);
  let lowest = minVersion;
  while (forbidden.includes(lowest)) lowest++;
  const gap = forbidden.find((version) => version > lowest) ?? Infinity;
  return { minVersion: lowest, maxVersion: Math.min(maxVersion, gap - 1) };
}

function versionsFrom({ minVersion, maxVersion, secureOptions, secureProtocol }) {
  const { DEFAULT_MIN_VERSION, DEFAULT_MAX_VERSION } = require('tls');
  let only;
  if (secureProtocol) {
    const method = /^(?:(TLSv1(?:_[12])?)|TLS|SSLv23)(?:_client|_server)?_method$/.exec(secureProtocol);
    if (!method) throw nodeError(TypeError, 'ERR_TLS_INVALID_PROTOCOL_METHOD', `Unknown method: ${secureProtocol}`);
    if (minVersion ?? maxVersion) {
      const message = `TLS protocol version "${minVersion ?? maxVersion}" conflicts with secureProtocol "${secureProtocol}"`;
      throw nodeError(TypeError, 'ERR_TLS_PROTOCOL_VERSION_CONFLICT', message);
    }
    only = method[1]?.replace('_', '.');
  }
  const range = {
    minVersion: versionFrom(only ?? minVersion ?? DEFAULT_MIN_VERSION, 'minimum'),
    maxVersion: versionFrom(only ?? maxVersion ?? DEFAULT_MAX_VERSION, 'maximum'),
  };
  return secureOptions ? withoutForbidden(range, secureOptions) : range;
}

function SecureContext(options) {
  if (!(this instanceof SecureContext)) return new SecureContext(options);
  const { ca, cert, ciphers, key, passphrase } = options;
  const unsupported = UNSUPPORTED.find((name) => options[name]);
  if (unsupported) throw notSupported(`The TLS option "${unsupported}"`);
  validateString(passphrase ?? '', 'options.passphrase');
  this.context = binding.createContext({
    ...versionsFrom(options),
    ca: ca ? listOf(ca).map((bundle) => pemFrom(bundle, 'ca')) : null,
    certs: listOf(cert).map((chain) => pemFrom(chain, 'cert')),
    keys: listOf(key).map((entry) => keyFrom(entry, passphrase)),
    ciphers: validateString(ciphers ?? require('tls').DEFAULT_CIPHERS, 'options.ciphers'),
  });
}

const createSecureContext = (options) => new SecureContext(options ?? {});

/** The ALPNProtocols option as a list of names. As bytes, each name follows its length. */
function protocolsFrom(option) {
  if (ArrayBuffer.isView(option)) {
    const bytes = Buffer.from(option.buffer, option.byteOffset, option.byteLength);
    const names = [];
    for (let at = 0; at < bytes.length; at += bytes[at] + 1)
      names.push(bytes.toString('utf8', at + 1, at + 1 + bytes[at]));
    return names;
  }
  const names = Array.isArray(option) ? option.map(String) : [];
  const tooLong = names.find((name) => Buffer.byteLength(name) > 255);
  if (tooLong) throw outOfRange('ALPNProtocols', 'names of at most 255 bytes', tooLong);
  return names;
}

module.exports = { SecureContext, createSecureContext, protocolsFrom };

// tls.createSecureContext(): checks the options that clients and servers share.
const { Buffer } = require('buffer');
const process = require('process');
const { invalidArgType, invalidArgValue, nodeError, notSupported, plainError } = require('internal/errors');
const { validateBuffer, validateInt32, validateInteger, validateString } = require('internal/validators');
const tls = require('tls');

const VERSIONS = { __proto__: null, TLSv1: 0x301, 'TLSv1.1': 0x302, 'TLSv1.2': 0x303, 'TLSv1.3': 0x304 };
const ENGINE_OPTIONS = ['clientCertEngine', 'privateKeyEngine', 'privateKeyIdentifier'];
const DEFAULT_SESSION_SECONDS = 7200;
const TICKET_KEYS_SIZE = 48;

const hasFlag = (secureOptions, name) =>
  Boolean(secureOptions) && (secureOptions & require('crypto').constants[`SSL_OP_${name}`]) !== 0;

function dataFrom(value, name) {
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return value;
  throw invalidArgType(`options.${name}`, ['string', 'Buffer', 'TypedArray', 'DataView'], value);
}

const listOf = (value) => (value ? [value].flat() : []);
const dataList = (options, name) => listOf(options[name]).map((value) => dataFrom(value, name));

function passphraseFrom(passphrase) {
  return validateString(passphrase ?? '', 'options.passphrase');
}

function keysFrom({ key, passphrase: shared }) {
  return listOf(key).map((entry) => {
    const described = Array.isArray(key) && entry?.pem !== undefined;
    const text = dataFrom(described ? entry.pem : entry, 'key');
    const passphrase = passphraseFrom(described ? (entry.passphrase ?? shared) : shared);
    const bytes = typeof text === 'string' ? text : Buffer.from(text.buffer, text.byteOffset, text.byteLength);
    if (!bytes.includes('ENCRYPTED')) return text;
    return require('crypto').createPrivateKey({ key: text, passphrase }).export({ type: 'pkcs8', format: 'pem' });
  });
}

function archivesFrom({ pfx, passphrase }) {
  return listOf(pfx).map((entry) => ({
    data: dataFrom(entry?.buf ?? entry, 'pfx'),
    passphrase: String(entry.passphrase ?? passphrase ?? ''),
  }));
}

function versionFrom(name, bound) {
  if (name in VERSIONS) return VERSIONS[name];
  const message = `${JSON.stringify(name)} is not a valid ${bound} TLS protocol version`;
  throw nodeError(TypeError, 'ERR_TLS_INVALID_PROTOCOL_VERSION', message);
}

/** Narrows a range of versions to its lowest run that no SSL_OP_NO_TLS option forbids. */
function withoutForbidden({ minVersion, maxVersion }, secureOptions) {
  const forbidden = Object.keys(VERSIONS)
    .filter((name) => hasFlag(secureOptions, `NO_${name.replace('.', '_')}`))
    .map((name) => VERSIONS[name]);
  let lowest = minVersion;
  while (forbidden.includes(lowest)) lowest++;
  const gap = forbidden.find((version) => version > lowest) ?? Infinity;
  return { minVersion: lowest, maxVersion: Math.min(maxVersion, gap - 1) };
}

/** The lowest and highest version of a secureProtocol. undefined stands for the default. */
function methodRange(secureProtocol) {
  const [, family] = /^(TLS|TLSv1|TLSv1_[12]|SSLv(?:2|3|23))(?:_client|_server)?_method$/.exec(secureProtocol) ?? [];
  if (family === 'TLS') return ['TLSv1', 'TLSv1.3'];
  if (family === 'SSLv23') return [undefined, 'TLSv1.2'];
  if (family?.startsWith('TLS')) return Array(2).fill(family.replace('_', '.'));
  const message = family ? `${family} methods disabled` : `Unknown method: ${secureProtocol}`;
  throw plainError(TypeError, 'ERR_TLS_INVALID_PROTOCOL_METHOD', message);
}

function versionsFrom({ minVersion, maxVersion, secureOptions, secureProtocol }) {
  if (secureProtocol && (minVersion ?? maxVersion)) {
    const message = `TLS protocol version "${minVersion ?? maxVersion}" conflicts with secureProtocol "${secureProtocol}"`;
    throw nodeError(TypeError, 'ERR_TLS_PROTOCOL_VERSION_CONFLICT', message);
  }
  const [lowest, highest] = secureProtocol ? methodRange(secureProtocol) : [minVersion, maxVersion];
  const range = {
    minVersion: versionFrom(lowest ?? tls.DEFAULT_MIN_VERSION, 'minimum'),
    maxVersion: versionFrom(highest ?? tls.DEFAULT_MAX_VERSION, 'maximum'),
  };
  return secureOptions ? withoutForbidden(range, validateInteger(secureOptions, 'secureOptions')) : range;
}

function limitsFrom(options) {
  const { ecdhCurve = tls.DEFAULT_ECDH_CURVE, honorCipherOrder, secureOptions, sigalgs } = options;
  const ciphers = validateString(options.ciphers ?? '', 'options.ciphers') || tls.DEFAULT_CIPHERS;
  if (/^:+$/.test(ciphers)) throw invalidArgValue('options.ciphers', ciphers);
  if (validateString(sigalgs ?? 'default', 'options.sigalgs') === '') throw invalidArgValue('options.sigalgs', sigalgs);
  return {
    ...versionsFrom(options),
    ciphers,
    sigalgs,
    ecdhCurve: validateString(ecdhCurve, 'options.ecdhCurve'),
    ownOrder: honorCipherOrder || hasFlag(secureOptions, 'CIPHER_SERVER_PREFERENCE'),
    prioritizeChaCha: hasFlag(secureOptions, 'PRIORITIZE_CHACHA'),
  };
}

const warned = new Set();

function warnOnce(message) {
  if (!warned.has(message)) process.emitWarning(message);
  warned.add(message);
}

/** Passing over one of these would leave a connection less safe, or less able, than was asked for. */
function refuseLacking(options) {
  const given = ENGINE_OPTIONS.filter((name) => options[name] !== undefined && options[name] !== null);
  for (const name of given) validateString(options[name], `options.${name}`);
  if (given.length > 0) throw notSupported(`The TLS option "${given[0]}"`);
  if (options.dhparam) warnOnce('The TLS option "dhparam" has no effect, as minijs has no DHE cipher suites.');
  if (process.env.OPENSSL_CONF) warnOnce('OPENSSL_CONF has no effect, as minijs does not use OpenSSL.');
}

function ticketKeysFrom(keys, name) {
  if (validateBuffer(keys, name).byteLength === TICKET_KEYS_SIZE) return keys;
  throw invalidArgValue(name, keys.byteLength, `must be exactly ${TICKET_KEYS_SIZE} bytes`);
}

function SecureContext(options = {}) {
  if (!(this instanceof SecureContext)) return new SecureContext(options);
  const { allowPartialTrustChain, ca, secureOptions, sessionIdContext, sessionTimeout, ticketKeys } = options;
  refuseLacking(options);
  this.context = binding.createContext({
    ...limitsFrom(options),
    ca: dataList(options, 'ca'),
    cert: dataList(options, 'cert'),
    crl: options.crl === '' ? [''] : dataList(options, 'crl'), // an empty file must not turn the check off
    key: keysFrom(options),
    pfx: archivesFrom(options),
    hasOwnAuthorities: Boolean(ca),
    allowPartialTrustChain: Boolean(allowPartialTrustChain),
    noTickets: hasFlag(secureOptions, 'NO_TICKET'),
    sessionIdContext: validateString(sessionIdContext ?? '', 'options.sessionIdContext'),
    sessionTimeout: validateInt32(sessionTimeout ?? 0, 'options.sessionTimeout', 0) || DEFAULT_SESSION_SECONDS,
  });
  if (ticketKeys !== undefined && ticketKeys !== null) {
    this.context.setTicketKeys(ticketKeysFrom(ticketKeys, 'options.ticketKeys'));
  }
}

const createSecureContext = (options) => new SecureContext(options ?? {});

module.exports = { SecureContext, createSecureContext, ticketKeysFrom };

// X509Certificate.
const { invalidArgType, invalidArgValue, invalidThis, plainError } = require('internal/errors');
const { validateBoolean, validateObject, validateString } = require('internal/validators');
const { KeyObject, handleOf, wrap } = require('./key_object.js');

/** Each certificate's { handle, fields, issuer, publicKey }. fields is its legacy object. */
const states = new WeakMap();

function own(certificate) {
  if (!states.has(certificate)) throw invalidThis('X509Certificate');
  return states.get(certificate);
}

const NAME_CHECK_DEFAULTS = {
  subject: 'default',
  wildcards: true,
  partialWildcards: true,
  multiLabelWildcards: false,
  singleLabelSubdomains: false,
};

function nameCheckOptions(name, given = {}) {
  validateObject(given, 'options');
  const options = {};
  for (const [key, fallback] of Object.entries(NAME_CHECK_DEFAULTS)) {
    options[key] = given[key] === undefined ? fallback : given[key];
    (key === 'subject' ? validateString : validateBoolean)(options[key], `options.${key}`);
  }
  if (!['default', 'always', 'never'].includes(options.subject))
    throw invalidArgValue('options.subject', options.subject);
  if (name.includes('\0')) throw plainError(TypeError, 'ERR_INVALID_ARG_VALUE', 'Invalid name');
  return options;
}

/** The alternative names of a kind, and the subject's own where the options let those count. */
function namesOf(certificate, kind, attribute, { subject }) {
  const { handle, fields } = own(certificate);
  const listed = handle.altNames[kind] ?? [];
  const subjectCounts = subject === 'always' || (subject === 'default' && listed.length === 0);
  return subjectCounts ? listed.concat(fields.subject[attribute] ?? []) : listed;
}

const lowerCase = (name) => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

function hostMatches(host, pattern, options) {
  if (host === pattern) return true;
  if (host.startsWith('.')) {
    return pattern.endsWith(host) && !(options.singleLabelSubdomains && pattern.slice(0, -host.length).includes('.'));
  }
  // A "*" begins or ends the first label, under at least two more.
  const [, before, after, domain] = /^([a-z\d-]*)\*([a-z\d-]*)((?:\.[a-z\d-]+){2,})$/.exec(pattern) ?? [];
  const isPartial = Boolean(before || after);
  if (!options.wildcards || !domain || (before && after) || pattern.startsWith('xn--')) return false;
  if (isPartial && (!options.partialWildcards || host.startsWith('xn--'))) return false;
  const covered = isPartial ? '[a-z\\d-]*' : `(?:\\*|[a-z\\d${options.multiLabelWildcards ? '.' : ''}-]+)`;
  return new RegExp(`^${before}${covered}${after}${domain.replaceAll('.', '\\.')}$`).test(host);
}

function keyHandle(key, type) {
  if (!(key instanceof KeyObject)) throw invalidArgType('pkey', 'KeyObject', key);
  if (key.type !== type) throw invalidArgValue('pkey', key);
  return handleOf(key);
}

class X509Certificate {
  constructor(data) {
    const handle = binding.parseCertificate(data);
    states.set(this, { handle, fields: handle.legacy, issuer: undefined, publicKey: undefined });
  }

  checkHost(name, given) {
    const options = nameCheckOptions(validateString(name, 'name'), given);
    return namesOf(this, 'DNS', 'CN', options).find((each) => hostMatches(lowerCase(name), lowerCase(each), options));
  }

  checkEmail(email, given) {
    const options = nameCheckOptions(validateString(email, 'email'), given);
    const normal = (address) => address.replace(/@[^@]*$/, lowerCase);
    return namesOf(this, 'email', 'emailAddress', options).some((each) => normal(each) === normal(email))
      ? email
      : undefined;
  }

  checkIP(ip) {
    const { canonicalIP } = require('../net/shared.js');
    const wanted = canonicalIP(validateString(ip, 'ip'));
    if (!wanted) throw plainError(TypeError, 'ERR_INVALID_ARG_VALUE', 'Invalid IP');
    return own(this).handle.altNames['IP Address']?.some((each) => canonicalIP(each) === wanted) ? ip : undefined;
  }

  checkIssued(otherCert) {
    if (!states.has(otherCert)) throw invalidArgType('otherCert', 'X509Certificate', otherCert);
    return own(this).handle.namesIssuer(own(otherCert).handle);
  }

  checkPrivateKey(key) {
    return keyHandle(key, 'private').publicHalf.equals(own(this).handle.publicKey);
  }

  verify(key) {
    return own(this).handle.verify(keyHandle(key, 'public'));
  }

  toLegacyObject() {
    return own(this).handle.legacy;
  }

  toString() {
    const lines = this.raw.toString('base64').replace(/.{1,64}/g, '$&\n');
    return `-----BEGIN CERTIFICATE-----\n${lines}-----END CERTIFICATE-----\n`;
  }

  toJSON() {
    return this.toString();
  }

  [Symbol.for('nodejs.util.inspect.custom')](depth, options) {
    if (depth < 0) return this;
    const fields = Object.fromEntries(Object.keys(shownProperties).map((name) => [name, this[name]]));
    return `X509Certificate ${require('util').inspect(fields, { ...options, depth })}`;
  }

  [Symbol.for('minijs.clone')]() {
    return { file: 'crypto/x509.js', revive: 'revive', data: this.toString() };
  }
}

const shownProperties = {
  subject: ({ handle }) => handle.subject,
  subjectAltName: ({ fields }) => fields.subjectaltname,
  issuer: ({ handle }) => handle.issuer,
  infoAccess: ({ handle }) => handle.infoAccess,
  validFrom: ({ fields }) => fields.valid_from,
  validTo: ({ fields }) => fields.valid_to,
  validFromDate: ({ handle }) => new Date(handle.validity[0]),
  validToDate: ({ handle }) => new Date(handle.validity[1]),
  fingerprint: ({ fields }) => fields.fingerprint,
  fingerprint256: ({ fields }) => fields.fingerprint256,
  fingerprint512: ({ fields }) => fields.fingerprint512,
  keyUsage: ({ fields }) => fields.ext_key_usage,
  serialNumber: ({ fields }) => fields.serialNumber,
  signatureAlgorithm: ({ handle }) => handle.algorithm,
  signatureAlgorithmOid: ({ handle }) => handle.algorithmOid,
};
const otherProperties = {
  ca: ({ fields }) => fields.ca,
  raw: ({ fields }) => fields.raw,
  issuerCertificate: ({ issuer }) => issuer,
  publicKey: (state) => (state.publicKey ??= wrap(state.handle.publicKey)),
};
for (const [name, read] of Object.entries({ ...shownProperties, ...otherProperties })) {
  Object.defineProperty(X509Certificate.prototype, name, {
    configurable: true,
    get() {
      return read(own(this));
    },
  });
}

/** Returns the first of a chain, whose issuerCertificate leads to the rest. */
function linkCertificates(chain) {
  return chain.reduceRight((issuer, der) => {
    const certificate = new X509Certificate(der);
    own(certificate).issuer = issuer;
    return certificate;
  }, undefined);
}

module.exports = { X509Certificate, linkCertificates, revive: (pem) => new X509Certificate(pem) };

// tls.checkServerIdentity(): whether a certificate was issued for a host (RFC 6125).
const { nodeError } = require('internal/errors');
const { isIP } = require('net');
const { canonicalIP } = require('../net/shared.js');

const labelsOf = (name) =>
  name
    .replace(/\.$/, '')
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
    .split('.');

/** One "*" may stand for all or part of the first label, under at least two more. */
function nameMatches(hostname, pattern) {
  if (!/^[!-~]+$/.test(pattern)) return false;
  const [first, ...rest] = labelsOf(pattern);
  const [hostFirst, ...hostRest] = labelsOf(hostname);
  if (first === '' || rest.includes('') || rest.length !== hostRest.length) return false;
  if (rest.some((label, index) => label !== hostRest[index])) return false;
  const [prefix, suffix, extra] = first.split('*');
  if (suffix === undefined || first.includes('xn--')) return first === hostFirst;
  if (extra !== undefined || rest.length < 2 || hostFirst.length < first.length - 1) return false;
  return hostFirst.startsWith(prefix) && hostFirst.endsWith(suffix);
}

/** A name that is not plain is a JSON string, whose commas part nothing. */
function entriesOf(list) {
  const unquote = (text) => {
    try {
      return JSON.parse(text);
    } catch {
      throw nodeError(SyntaxError, 'ERR_TLS_CERT_ALTNAME_FORMAT', 'Invalid subject alternative name string');
    }
  };
  if (!list.includes('"')) return list.split(', ');
  const quoted = /"(?:[^"\\]|\\.)*"?/g;
  return list.match(/(?:"(?:[^"\\]|\\.)*"?|[^",])+/g).map((entry) => entry.trimStart().replace(quoted, unquote));
}

function mismatchOf(hostname, { subject, subjectaltname = '' }) {
  const listed = (kind) =>
    entriesOf(subjectaltname)
      .filter((entry) => entry.startsWith(kind))
      .map((entry) => entry.slice(kind.length));
  if (isIP(hostname)) {
    const addresses = listed('IP Address:').map(canonicalIP);
    return addresses.includes(canonicalIP(hostname))
      ? null
      : `IP: ${hostname} is not in the cert's list: ${addresses.join(', ')}`;
  }
  const names = listed('DNS:');
  if (names.length > 0) {
    if (names.some((name) => nameMatches(hostname, name))) return null;
    return `Host: ${hostname}. is not in the cert's altnames: ${subjectaltname}`;
  }
  if (!subject?.CN) return 'Cert does not contain a DNS name';
  return [subject.CN].flat().some((name) => nameMatches(hostname, name))
    ? null
    : `Host: ${hostname}. is not cert's CN: ${subject.CN}`;
}

function checkServerIdentity(hostname, cert) {
  const host = String(hostname).replace(/\.$/, '');
  const reason = mismatchOf(host, cert);
  if (reason === null) return undefined;
  const message = `Hostname/IP does not match certificate's altnames: ${reason}`;
  return Object.assign(nodeError(Error, 'ERR_TLS_CERT_ALTNAME_INVALID', message), { reason, host, cert });
}

module.exports = { checkServerIdentity };

// Checks on what a script gives Http2ServerResponse for its head.
const process = require('process');
const { invalidArgValue, nodeError } = require('internal/errors');
const { validateString } = require('internal/validators');
const { http2Error } = require('./errors.js');

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const LINK = /^<[^>\r\n]*>(\s*;\s*[^;"\s]+(=("[^"]*"|[^;"\s]*))?)*$/;

const warned = new Set();

function warnOnce(message) {
  if (!warned.has(message)) process.emitWarning(message, 'UnsupportedWarning');
  warned.add(message);
}

const warnOfStatusMessage = () => warnOnce('Status message is not supported by HTTP/2 (RFC7540 8.1.2.4)');

const keyOf = (name) => validateString(name, 'name').trim().toLowerCase();

/** Returns whether the header is to be kept. One for HTTP/1's connection is dropped with a warning. */
function checkHeader(key, value) {
  if (!TOKEN.test(key)) {
    if (/^:(status|method|path|authority|scheme)$/.test(key)) throw http2Error('PSEUDOHEADER_NOT_ALLOWED');
    throw nodeError(TypeError, 'ERR_INVALID_HTTP_TOKEN', `Header name must be a valid HTTP token ["${key}"]`);
  }
  if (value === undefined || value === null) throw http2Error('INVALID_HEADER_VALUE', value, key);
  if (key !== 'connection' || value === 'trailers') return true;
  warnOnce(
    'The provided connection header is not valid, the value will be dropped from the header and will never be in use.',
  );
  return false;
}

function statusFrom(code) {
  const status = code | 0;
  if (status >= 100 && status < 200) throw http2Error('INFO_STATUS_NOT_ALLOWED');
  if (status < 100 || status > 599) throw http2Error('STATUS_INVALID', status);
  return status;
}

/** Takes [[name, value]], or names and values in turn. */
function entriesFrom(list) {
  if (Array.isArray(list[0])) return list;
  if (list.length % 2 !== 0) throw invalidArgValue('headers', list);
  return Array.from({ length: list.length / 2 }, (_, index) => list.slice(2 * index, 2 * index + 2));
}

function linkFrom(hints) {
  const links = Array.isArray(hints) ? hints : [hints];
  if (links.every((link) => typeof link === 'string' && LINK.test(link))) return links.join(', ');
  throw invalidArgValue('hints', hints, 'must be an array or string of format "</styles.css>; rel=preload; as=style"');
}

module.exports = { checkHeader, entriesFrom, keyOf, linkFrom, statusFrom, warnOfStatusMessage };

// The headers, trailers and status that a script gathers for a response, and what HTTP/2 allows in them.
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

const replacing = (_, value) => value;
const appending = (present, value) => (present === undefined ? value : [present, value].flat());

/** Puts merge(present, value) under the key. A field that manages HTTP/1's connection is dropped with a warning. */
function store(fields, key, value, merge) {
  if (!TOKEN.test(key)) {
    if (/^:(status|method|path|authority|scheme)$/.test(key)) throw http2Error('PSEUDOHEADER_NOT_ALLOWED');
    throw nodeError(TypeError, 'ERR_INVALID_HTTP_TOKEN', `Header name must be a valid HTTP token ["${key}"]`);
  }
  if (value === undefined || value === null) throw http2Error('INVALID_HEADER_VALUE', value, key);
  if (key !== 'connection' || value === 'trailers') {
    fields[key] = merge(fields[key], value);
    return;
  }
  warnOnce(
    'The provided connection header is not valid, the value will be dropped from the header and will never be in use.',
  );
}

/** Takes an object, [[name, value]], or names and values in turn. Only a list can give a name twice. */
function storeAll(fields, given) {
  if (!Array.isArray(given)) {
    for (const name of Object.keys(given)) store(fields, keyOf(name), given[name], replacing);
    return;
  }
  const flat = Array.isArray(given[0]) ? given.flatMap(([name, value]) => [name, value]) : given;
  if (flat.length % 2 !== 0) throw invalidArgValue('headers', given);
  const listed = { __proto__: null };
  for (let at = 0; at < flat.length; at += 2) store(listed, keyOf(flat[at]), flat[at + 1], appending);
  for (const key of Object.keys(listed)) {
    delete fields[key]; // so that it is sent in the list's order
    fields[key] = listed[key];
  }
}

function statusFrom(code) {
  const status = code | 0;
  if (status >= 200 && status < 600) return status;
  throw status >= 100 && status < 200 ? http2Error('INFO_STATUS_NOT_ALLOWED') : http2Error('STATUS_INVALID', status);
}

function linkFrom(hints) {
  const links = Array.isArray(hints) ? hints : [hints];
  if (links.every((link) => typeof link === 'string' && LINK.test(link))) return links.join(', ');
  throw invalidArgValue('hints', hints, 'must be an array or string of format "</styles.css>; rel=preload; as=style"');
}

module.exports = { appending, keyOf, linkFrom, replacing, statusFrom, store, storeAll, warnOfStatusMessage };

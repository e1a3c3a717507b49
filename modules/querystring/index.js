// require('querystring').
const { nodeError } = require('internal/errors');

const DEFAULT_MAX_KEYS = 1000;

function unescapeBuffer(text, decodeSpaces) {
  return binding.percentDecode(decodeSpaces ? text.replaceAll('+', ' ') : text);
}

function unescape(text, decodeSpaces) {
  try {
    return decodeURIComponent(text);
  } catch {
    return querystring.unescapeBuffer(text, decodeSpaces).toString();
  }
}

// Node pairs a surrogate with whatever follows it.
const asPair = (units) =>
  String.fromCharCode(0xd800 | (units.charCodeAt(0) & 0x3ff), 0xdc00 | (units.charCodeAt(1) & 0x3ff));

function escape(value) {
  const text = typeof value === 'object' ? String(value) : `${value}`;
  try {
    return encodeURIComponent(text.isWellFormed() ? text : text.replace(/[\ud800-\udfff][^]/g, asPair));
  } catch {
    throw nodeError(URIError, 'ERR_INVALID_URI', 'URI malformed');
  }
}

function primitiveText(value) {
  const printable = ['string', 'bigint', 'boolean'].includes(typeof value) || Number.isFinite(value);
  return printable ? `${value}` : '';
}

function stringify(object, separator, equals, options) {
  if (object === null || typeof object !== 'object') return '';
  const encode = typeof options?.encodeURIComponent === 'function' ? options.encodeURIComponent : querystring.escape;
  const fields = [];
  for (const [key, value] of Object.entries(object)) {
    const prefix = encode(key) + (equals || '=');
    for (const item of Array.isArray(value) ? value : [value]) fields.push(prefix + encode(primitiveText(item)));
  }
  return fields.join(separator || '&');
}

function decodeField(text, decode) {
  if (decode === unescape) {
    const spaced = text.replaceAll('+', ' ');
    return spaced.includes('%') ? unescape(spaced) : spaced;
  }
  try {
    return text && decode(text.replaceAll('+', '%20'));
  } catch {
    return unescapeBuffer(text, true).toString();
  }
}

function parse(text, separator, equals, options) {
  const result = Object.create(null);
  if (typeof text !== 'string' || text === '') return result;
  const decode = typeof options?.decodeURIComponent === 'function' ? options.decodeURIComponent : querystring.unescape;
  const maxKeys = typeof options?.maxKeys === 'number' ? options.maxKeys : DEFAULT_MAX_KEYS;
  const assignment = equals ? String(equals) : '=';
  const limit = maxKeys > 0 && maxKeys < 2 ** 32 ? maxKeys : undefined;
  for (const field of text.split(separator ? String(separator) : '&', limit)) {
    if (field === '') continue;
    const at = field.indexOf(assignment);
    const key = decodeField(at < 0 ? field : field.slice(0, at), decode);
    const value = at < 0 ? '' : decodeField(field.slice(at + assignment.length), decode);
    if (result[key] === undefined) result[key] = value;
    else if (Array.isArray(result[key])) result[key].push(value);
    else result[key] = [result[key], value];
  }
  return result;
}

const querystring = { unescapeBuffer, unescape, escape, stringify, encode: stringify, parse, decode: parse };
module.exports = querystring;

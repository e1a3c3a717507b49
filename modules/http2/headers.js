// The two forms of headers that scripts may send: an object, or an array of names and values in turn.
const { invalidArgType, invalidArgValue } = require('internal/errors');

const { sensitiveHeaders } = binding;

/** Returns an object, in which the values of a repeated name are an array. */
function copyHeaders(headers) {
  if (!Array.isArray(headers)) {
    if (headers === undefined || (typeof headers === 'object' && headers !== null))
      return { __proto__: null, ...headers };
    throw invalidArgType('headers', ['Object', 'Array'], headers);
  }
  if (headers.length % 2 !== 0) throw invalidArgValue('headers', headers);
  const copy = { __proto__: null };
  for (let at = 0; at < headers.length; at += 2) {
    const [name, value] = [headers[at], headers[at + 1]];
    copy[name] = name in copy ? [copy[name], value].flat() : value;
  }
  if (headers[sensitiveHeaders] !== undefined) copy[sensitiveHeaders] = headers[sensitiveHeaders];
  return copy;
}

/**
 * Returns what to send: the completed copy, or for an array that array with what the copy has gained.
 * Only an array keeps the order among repeated names.
 */
function inGivenOrder(given, completed) {
  if (!Array.isArray(given)) return completed;
  const names = given.filter((_, at) => at % 2 === 0).map((name) => String(name).toLowerCase());
  const added = Object.entries(completed).filter(([name]) => !names.includes(name.toLowerCase()));
  return Object.assign([...given, ...added.flat()], { [sensitiveHeaders]: given[sensitiveHeaders] });
}

module.exports = { copyHeaders, inGivenOrder };

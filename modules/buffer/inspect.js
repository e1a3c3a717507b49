// How util.inspect shows a Buffer.
const { Buffer } = require('./index.js');

// Listing an object's keys lists every index too, which is too slow past this length.
const maxLengthWithProperties = 4096;

function describeProperties(buffer, options) {
  const names = buffer.length <= maxLengthWithProperties ? Object.getOwnPropertyNames(buffer) : [];
  const keys = [...names.slice(buffer.length), ...Object.getOwnPropertySymbols(buffer)].filter(
    (key) => options.showHidden || Object.prototype.propertyIsEnumerable.call(buffer, key),
  );
  if (keys.length === 0) return '';
  const properties = Object.fromEntries(keys.map((key) => [key, buffer[key]]));
  const { inspect } = require('internal/inspect');
  return inspect(properties, { ...options, breakLength: Infinity, compact: true }).slice(2, -2);
}

function inspectBuffer(buffer, maxBytes, options) {
  let text = Buffer.prototype.toString.call(buffer, 'hex', 0, maxBytes).replace(/..(?!$)/g, '$& ');
  const hidden = buffer.length - maxBytes;
  if (hidden > 0) text += ` ... ${hidden} more byte${hidden > 1 ? 's' : ''}`;
  const properties = options ? describeProperties(buffer, options) : '';
  if (properties) text += (buffer.length > 0 ? ', ' : '') + properties;
  return `<${buffer.constructor?.name ?? 'Buffer'} ${text}>`;
}

module.exports = { inspectBuffer };

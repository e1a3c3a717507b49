// How util.inspect shows a Buffer.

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

// `hex` holds as many of the first bytes as are to be shown.
function inspectBuffer(buffer, hex, maxBytes, options) {
  let text = hex.replace(/..(?!$)/g, '$& ');
  const hidden = buffer.length - maxBytes;
  if (hidden > 0) text += ` ... ${hidden} more byte${hidden > 1 ? 's' : ''}`;
  const properties = options ? describeProperties(buffer, options) : '';
  if (properties) text += (buffer.length > 0 ? ', ' : '') + properties;
  return `<${buffer.constructor?.name ?? 'Buffer'} ${text}>`;
}

module.exports = { inspectBuffer };

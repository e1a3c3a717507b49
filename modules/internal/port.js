// The check of a TCP or UDP port, which may be given as text.
const { describeType, nodeError } = require('internal/errors');

function validatePort(port, name = 'Port') {
  const numeric = typeof port === 'number' || (typeof port === 'string' && port.trim() !== '');
  if (!numeric || !Number.isInteger(+port) || port < 0 || port > 0xffff) {
    const message = `${name} should be >= 0 and < 65536. Received ${describeType(port)}.`;
    throw nodeError(RangeError, 'ERR_SOCKET_BAD_PORT', message);
  }
  return +port;
}

module.exports = { validatePort };

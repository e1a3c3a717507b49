// require('net'). Its classes load on first use.
const { defineLazy, exportLazily } = require('internal/runtime');
const { validateBoolean } = require('internal/validators');
const { defaults, normalizeArgs, attemptTimeoutFrom } = require('./arguments.js');

const { isIP } = binding;

function connect(...args) {
  const [options, listener] = normalizeArgs(args);
  const socket = new (require('./socket.js').Socket)(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return listener === null ? socket.connect(options) : socket.connect(options, listener);
}

module.exports = {
  connect,
  createConnection: connect,
  createServer: (options, listener) => new (require('./server.js').Server)(options, listener),
  isIP,
  isIPv4: (text) => isIP(text) === 4,
  isIPv6: (text) => isIP(text) === 6,
  getDefaultAutoSelectFamily: () => defaults.autoSelectFamily,
  setDefaultAutoSelectFamily(value) {
    defaults.autoSelectFamily = validateBoolean(value, 'value');
  },
  getDefaultAutoSelectFamilyAttemptTimeout: () => defaults.attemptTimeout,
  setDefaultAutoSelectFamilyAttemptTimeout(value) {
    defaults.attemptTimeout = attemptTimeoutFrom(value, 'value');
  },
  _normalizeArgs: normalizeArgs,
};

exportLazily(module.exports, require, {
  './block_list.js': ['BlockList'],
  './socket_address.js': ['SocketAddress'],
  './server.js': ['Server'],
  './socket.js': ['Socket'],
});
defineLazy(module.exports, 'Stream', () => require('./socket.js').Socket);

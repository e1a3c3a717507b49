// require('http'). The server and the client each load on first use.
const { defineLazy, exportLazily } = require('internal/runtime');
const { validateInteger } = require('internal/validators');
const { IncomingMessage } = require('./incoming.js');
const { OutgoingMessage } = require('./outgoing.js');
const { ServerResponse } = require('./response.js');

if (require('process').env.NODE_DEBUG) require('./debug.js');

Object.assign(exports, {
  METHODS: binding.methods.toSorted(),
  STATUS_CODES: require('./status_codes.js'),
  IncomingMessage,
  OutgoingMessage,
  ServerResponse,
  validateHeaderName: binding.validateHeaderName,
  validateHeaderValue: binding.validateHeaderValue,

  createServer(options, requestListener) {
    return require('./server.js').Server(options, requestListener);
  },

  request(url, options, callback) {
    const { ClientRequest } = require('./client_request.js');
    return new ClientRequest(url, options, callback);
  },

  get(url, options, callback) {
    const { ClientRequest } = require('./client_request.js');
    return new ClientRequest(url, options, callback).end();
  },

  // Parsers are not pooled, so there are never more idle ones than any limit.
  setMaxIdleHTTPParsers(max) {
    validateInteger(max, 'max', 1);
  },
});
Object.defineProperty(exports, 'maxHeaderSize', { value: binding.maxHeaderSize, enumerable: true, configurable: true });
exportLazily(exports, require, {
  './server.js': ['Server'],
  '../websocket/index.js': ['WebSocket'],
  '../websocket/events.js': ['CloseEvent'],
  '../worker_threads/message_event.js': ['MessageEvent'],
  './proxy.js': ['setGlobalProxyFromEnv'],
  './agent.js': ['Agent'],
  './client_request.js': ['ClientRequest'],
});
defineLazy(exports, '_connectionListener', () => require('./connection.js').serveConnection);
defineLazy(exports, 'globalAgent', () => require('./agent.js').createGlobalAgent(require('./agent.js').Agent));

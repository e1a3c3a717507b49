// require('https'): http with TLS underneath.
const { defineLazy } = require('internal/runtime');

function request(...args) {
  // Not http.request(): a library that patches both would see the request twice.
  const { ClientRequest, requestArguments } = require('../http/shared.js');
  const [options, callback] = requestArguments(...args);
  options._defaultAgent = exports.globalAgent;
  return new ClientRequest(options, callback);
}

function get(...args) {
  return request(...args).end();
}

function createServer(options, requestListener) {
  return require('./server.js').Server(options, requestListener);
}

defineLazy(exports, 'Agent', () => require('./agent.js').Agent);
defineLazy(exports, 'globalAgent', () => require('../http/shared.js').createGlobalAgent(require('./agent.js').Agent));
defineLazy(exports, 'Server', () => require('./server.js').Server);
Object.assign(exports, { createServer, get, request });

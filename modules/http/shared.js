// What other built-ins may use, beyond the public API.
require('internal/runtime').exportLazily(exports, require, {
  './agent.js': ['Agent', 'createGlobalAgent', 'globalProxy', 'proxyFor'],
  './client_options.js': ['requestArguments'],
  './client_request.js': ['ClientRequest'],
  './common.js': ['defineSubclass'],
  './server.js': ['serveHttp', 'serverMethods'],
});
exports.createMessageParser = binding.createMessageParser;

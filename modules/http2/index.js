// require('http2'). Each part loads on first use.
exports.sensitiveHeaders = binding.sensitiveHeaders;

require('internal/runtime').exportLazily(exports, require, {
  './client.js': ['connect'],
  './constants.js': ['constants'],
  './request.js': ['Http2ServerRequest'],
  './response.js': ['Http2ServerResponse'],
  './secure_server.js': ['createSecureServer'],
  './server.js': ['createServer'],
  './server_session.js': ['performServerHandshake'],
  './settings.js': ['getDefaultSettings', 'getPackedSettings', 'getUnpackedSettings'],
});

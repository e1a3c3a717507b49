// NODE_DEBUG=http: a line on stderr for each request and response.
const { subscribe } = require('diagnostics_channel');

const debug = require('util').debuglog('http');

if (debug.enabled) {
  require('process').emitWarning(
    "Setting the NODE_DEBUG environment variable to 'http' can expose sensitive data " +
      '(such as passwords, tokens and authentication headers) in the resulting log.',
  );
  subscribe('http.server.request.start', ({ request }) =>
    debug('received', request.method, request.url, request.headers),
  );
  subscribe('http.server.response.finish', ({ response }) => debug('answered', response.statusCode, response.req.url));
  subscribe('http.client.request.start', ({ request }) =>
    debug('sent', request.method, request.path, request.getHeaders()),
  );
  subscribe('http.client.response.finish', ({ response }) => debug('got', response.statusCode, response.headers));
  subscribe('http.client.request.error', ({ request, error }) => debug('failed', request.path, error.message));
}

// The compatibility API's start: a stream becomes a request and a response, as in HTTP/1.
const { Http2ServerRequest } = require('./request.js');
const { Http2ServerResponse } = require('./response.js');

// Each kind of request has an event. When nobody listens for it, the server answers with `status` itself.
const PLAIN = { event: 'request' };
const TUNNEL = { event: 'connect', status: 405 };
const ASKS_TO_CONTINUE = { event: 'checkContinue', status: 100 };
const EXPECTS_MORE = { event: 'checkExpectation', status: 417 };

function kindOf({ ':method': method, expect }) {
  if (method === 'CONNECT') return TUNNEL;
  if (expect === undefined) return PLAIN;
  return expect === '100-continue' ? ASKS_TO_CONTINUE : EXPECTS_MORE;
}

function offer(server, { event, status }, request, response) {
  if (server.emit(event, request, response) || status === undefined) return;
  if (status === 100) {
    response.writeContinue();
    offer(server, PLAIN, request, response);
  } else {
    Object.assign(response, { statusCode: status }).end();
  }
}

function serveRequests(server, options) {
  const [Request, Response] = [
    options.Http2ServerRequest ?? Http2ServerRequest,
    options.Http2ServerResponse ?? Http2ServerResponse,
  ];
  server.on('stream', (stream, headers, _flags, rawHeaders) => {
    offer(server, kindOf(headers), new Request(stream, headers, undefined, rawHeaders), new Response(stream));
  });
}

/** Ends a response whose handler failed, with none of the headers that it had prepared. */
function apologize(response) {
  if (response.headersSent || response.writableEnded) {
    response.destroy();
    return;
  }
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  Object.assign(response, { statusCode: 500 }).end('Internal Server Error');
}

module.exports = { apologize, serveRequests };

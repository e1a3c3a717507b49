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

function serveStream(server, options, stream, headers, rawHeaders) {
  const request = new (options.Http2ServerRequest ?? Http2ServerRequest)(stream, headers, undefined, rawHeaders);
  const response = new (options.Http2ServerResponse ?? Http2ServerResponse)(stream);
  offer(server, kindOf(headers), request, response);
}

module.exports = { serveStream };

// The compatibility API's start: a stream becomes a request and a response, as in HTTP/1.
const { Http2ServerRequest } = require('./request.js');
const { Http2ServerResponse } = require('./response.js');

function refuse(response, statusCode) {
  response.statusCode = statusCode;
  response.end();
}

function serveStream(server, options, stream, headers, rawHeaders) {
  const request = new (options.Http2ServerRequest ?? Http2ServerRequest)(stream, headers, undefined, rawHeaders);
  const response = new (options.Http2ServerResponse ?? Http2ServerResponse)(stream);
  const { expect } = headers;
  if (headers[':method'] === 'CONNECT') {
    if (!server.emit('connect', request, response)) refuse(response, 405);
  } else if (expect === undefined) {
    server.emit('request', request, response);
  } else if (expect !== '100-continue') {
    if (!server.emit('checkExpectation', request, response)) refuse(response, 417);
  } else if (!server.emit('checkContinue', request, response)) {
    response.writeContinue();
    server.emit('request', request, response);
  }
}

module.exports = { serveStream };

// The API that both servers add to net's or tls's, and the plain server. Connections go to a Reception.
const { captureRejectionSymbol } = require('events');
const net = require('net');
const { validateFunction } = require('internal/validators');
const { Reception } = require('./reception.js');
const { sessionOptionsFrom } = require('./session.js');
const { pairsFrom } = require('./settings.js');

/** Scripts have no other way to read a server's settings than to find this symbol by its description. */
const kOptions = Symbol('options');
const kReception = Symbol('reception');

/** By event, what the client is told when an async listener rejects: 500, or a reset if it is too late for that. */
const APOLOGIES = {
  __proto__: null,
  stream(error, stream) {
    if (stream.headersSent) stream.destroy(error);
    else stream.respond({ ':status': 500 }, { endStream: true });
  },
  request: (_error, _request, response) => require('./compat.js').apologize(response),
};

/** The compatibility API costs every stream two objects, so it starts with the first listener for 'request'. */
function offerRequests(server, options) {
  const notice = (event) =>
    event === 'request' && require('./compat.js').serveRequests(server.off('newListener', notice), options);
  server.on('newListener', notice);
}

const speakingHttp2 = (Transport) =>
  class extends Transport {
    timeout = 0;

    constructor(options) {
      super(options, (socket) => this[kReception].admit(socket));
      this[kOptions] = options;
      this[kReception] = new Reception(this, options);
      offerRequests(this, options);
    }

    setTimeout(milliseconds, callback) {
      this.timeout = milliseconds;
      return callback === undefined ? this : this.on('timeout', validateFunction(callback, 'callback'));
    }

    updateSettings(settings) {
      pairsFrom(settings);
      const options = this[kOptions];
      options.settings = { ...options.settings, ...settings };
    }

    close(callback) {
      super.close(callback);
      this[kReception].closeSessions();
      return this;
    }

    [captureRejectionSymbol](error, event, ...args) {
      if (event in APOLOGIES) APOLOGIES[event](error, ...args);
      else super[captureRejectionSymbol](error, event, ...args);
    }
  };

function build(Server, options, requestListener) {
  const server = new Server(sessionOptionsFrom(options));
  return typeof requestListener === 'function' ? server.on('request', requestListener) : server;
}

class Http2Server extends speakingHttp2(net.Server) {}

function createServer(options, requestListener) {
  return typeof options === 'function' ? build(Http2Server, {}, options) : build(Http2Server, options, requestListener);
}

module.exports = { build, createServer, kReception, speakingHttp2 };

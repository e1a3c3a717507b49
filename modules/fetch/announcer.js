// Publishes a request's progress on undici's diagnostics channels, where tracers listen.
const { Buffer } = require('buffer');
const channels = require('../diagnostics_channel/shared.js');

const isListening = () => Object.keys(channels).some((name) => name.startsWith('undici:'));

class Announcer {
  #request;
  #target;

  /** A subscriber may add to headers, a list of pairs. */
  constructor({ url, method, body }, headers) {
    const valueOf = (wanted) => headers.find(([name]) => name.toLowerCase() === wanted)?.[1] ?? null;
    const isListed = ([name]) => !/^(host|connection|content-length|transfer-encoding)$/.test(name);
    const { host, hostname, protocol, port } = url;
    this.#target = { host, hostname, protocol, port, version: 'h1', servername: null, localAddress: null };
    this.#request = {
      origin: url.origin,
      method,
      path: url.pathname + url.search,
      headers: headers.filter(isListed).flat(),
      contentType: valueOf('content-type'),
      contentLength: body?.length ?? null,
      completed: false,
      aborted: false,
      addHeader(name, value) {
        this.headers.push(name, value);
        headers.push([name, value]);
        return this;
      },
    };
    this.#publish('request:create');
  }

  /** Follows the ClientRequest that carries the request. */
  follow(req) {
    req.on('socket', (socket) => {
      const sendHeaders = () => this.#publish('client:sendHeaders', { headers: req._header.slice(0, -2), socket });
      if (req.reusedSocket) return sendHeaders();
      const connectParams = this.#target;
      const refused = (error) => channels['undici:client:connectError']?.publish({ connectParams, error });
      channels['undici:client:beforeConnect']?.publish({ connectParams });
      socket.prependOnceListener('error', refused);
      socket.prependOnceListener(socket.encrypted ? 'secureConnect' : 'connect', () => {
        socket.off('error', refused);
        channels['undici:client:connected']?.publish({ connectParams, socket });
        sendHeaders();
      });
    });
    req.on('finish', () => this.#publish('request:bodySent'));
    req.on('response', (res) => this.#followReply(res));
  }

  failed(error) {
    if (this.#request.aborted || this.#request.completed) return;
    this.#publish('request:error', { error });
    this.#request.aborted = true;
  }

  #followReply(res) {
    const toBuffers = (texts) => texts.map((text) => Buffer.from(text, 'latin1'));
    const response = { statusCode: res.statusCode, headers: toBuffers(res.rawHeaders), statusText: res.statusMessage };
    this.#publish('request:headers', { response });
    res.prependListener('data', (chunk) => this.#publish('request:bodyChunkReceived', { chunk }));
    res.on('end', () => {
      this.#request.completed = true;
      this.#publish('request:trailers', { trailers: toBuffers(res.rawTrailers) });
    });
  }

  #publish(name, details) {
    channels[`undici:${name}`]?.publish({ request: this.#request, ...details });
  }
}

module.exports = { Announcer, isListening };

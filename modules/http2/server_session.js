// ServerHttp2Session, which can also tell a client where else it is served.
const { Buffer } = require('buffer');
const { invalidArgType, nodeError, outOfRange } = require('internal/errors');
const { validateString } = require('internal/validators');
const { http2Error } = require('./errors.js');
const { acceptRequest } = require('./server_stream.js');
const { Http2Session, liveLinkOf, sessionOptionsFrom } = require('./session.js');

const [ALTSVC_FRAME, ORIGIN_FRAME] = [0xa, 0xc];
const MAX_TEXT = 16382;
const QUOTABLE = /^[\t\x20-\x5b\x5d-\x7e\x80-\xff]*$/;

const originOf = (place) => (typeof place === 'string' ? new (require('url').URL)(place).origin : place?.origin);

/** The text after its length in two bytes. */
const counted = (text) => String.fromCharCode(text.length >> 8, text.length & 0xff) + text;

class ServerHttp2Session extends Http2Session {
  #server;

  constructor(options, socket, server) {
    super(true, options, socket, acceptRequest);
    this.#server = server;
    if (this.encrypted && Array.isArray(options.origins)) this.origin(...options.origins);
  }

  get server() {
    return this.#server;
  }

  altsvc(alt, originOrStream) {
    const { handle } = liveLinkOf(this);
    if (!QUOTABLE.test(validateString(alt, 'alt')))
      throw nodeError(TypeError, 'ERR_INVALID_CHAR', 'Invalid character in alt');
    const isStream = typeof originOrStream === 'number';
    const origin = isStream ? '' : originOf(originOrStream);
    if (isStream && (originOrStream >>> 0 !== originOrStream || originOrStream === 0)) {
      throw outOfRange('originOrStream', `> 0 && < ${2 ** 32}`, originOrStream);
    }
    if (typeof origin !== 'string')
      throw invalidArgType('originOrStream', ['string', 'number', 'URL', 'object'], originOrStream);
    if (!isStream && (origin === 'null' || origin === '')) throw http2Error('ALTSVC_INVALID_ORIGIN');
    if (alt.length + origin.length > MAX_TEXT) throw http2Error('ALTSVC_LENGTH');
    handle.extension(ALTSVC_FRAME, isStream ? originOrStream : 0, Buffer.from(counted(origin) + alt, 'latin1'));
  }

  origin(...places) {
    const { handle } = liveLinkOf(this);
    const origins = places.map((place) =>
      validateString(Object(place) === place || typeof place === 'string' ? originOf(place) : place, 'origin'),
    );
    if (origins.includes('null')) throw http2Error('INVALID_ORIGIN');
    const payload = origins.map(counted).join('');
    if (payload.length > MAX_TEXT + 2) throw http2Error('ORIGIN_LENGTH');
    if (origins.length > 0) handle.extension(ORIGIN_FRAME, 0, Buffer.from(payload, 'latin1'));
  }
}

const performServerHandshake = (socket, options) => new ServerHttp2Session(sessionOptionsFrom(options), socket);

module.exports = { ServerHttp2Session, performServerHandshake };

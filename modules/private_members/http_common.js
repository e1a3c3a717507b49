// require('_http_common'): the HTTP parser, as nock 14 and msw 2 drive it.
const { METHODS, validateHeaderName, validateHeaderValue } = require('http');
const { createMessageParser } = require('../http/shared.js');

const SKIP_BODY = 1;
const SWITCH_PROTOCOL = 2;

// Scripts put their callbacks on a parser under these numbers.
const SLOTS = {
  kOnMessageBegin: 0,
  kOnHeaders: 1,
  kOnHeadersComplete: 2,
  kOnBody: 3,
  kOnMessageComplete: 4,
  kOnExecute: 5,
  kOnTimeout: 6,
};

class HTTPParser {
  static REQUEST = 1;
  static RESPONSE = 2;
  #parser;

  initialize(type, _resource, maxHeaderSize = 0, lenientFlags = 0) {
    const tell = (slot, ...args) => this[slot]?.(...args);
    this.#parser = createMessageParser(type === HTTPParser.RESPONSE, maxHeaderSize, lenientFlags !== 0, {
      onHead({ major, minor, fields, method, target, status, reason, upgrade, keepAlive }) {
        tell(SLOTS.kOnMessageBegin);
        const start = status
          ? [undefined, undefined, status, reason]
          : [METHODS.indexOf(method), target, undefined, undefined];
        const answer = tell(SLOTS.kOnHeadersComplete, major, minor, fields, ...start, upgrade, keepAlive);
        return { skipsBody: answer === SKIP_BODY, switches: upgrade || answer === SWITCH_PROTOCOL };
      },
      onBody: (chunk) => tell(SLOTS.kOnBody, chunk),
      onEnd(trailers) {
        if (trailers.length > 0) tell(SLOTS.kOnHeaders, trailers, '');
        tell(SLOTS.kOnMessageComplete);
      },
    });
  }

  // Returns how many bytes it took, or an error.
  execute(bytes) {
    return this.#parser.execute(bytes);
  }

  finish() {
    return this.#parser.finish();
  }

  // These give a parser back to Node's pool. Here there is none, and the collector does the rest.
  remove() {}
  free() {}
  close() {}
}
Object.assign(HTTPParser, SLOTS);

function passes(check, ...args) {
  try {
    check(...args);
    return true;
  } catch {
    return false;
  }
}

module.exports = {
  HTTPParser,
  methods: METHODS,
  CRLF: '\r\n',
  _checkIsHttpToken: (name) => passes(validateHeaderName, name),
  _checkInvalidHeaderChar: (value) => !passes(validateHeaderValue, 'name', `${value}`),
};

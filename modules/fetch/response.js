// The Response class.
const { exposeInterface } = require('../internal/web_interface.js');
const { extractBody, includeBody } = require('./body.js');
const { Headers, cloneHeaders, listOf } = require('./headers.js');
const { needArguments, toByteString, toDictionary } = require('../internal/web_idl.js');

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const BODILESS_STATUSES = [101, 204, 205, 304];

function stateFrom(content, options, contentType) {
  const init = toDictionary(options, 'Response constructor');
  const status = init.status === undefined ? 200 : init.status & 0xffff;
  if (status < 200 || status > 599)
    throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.');
  const statusText = init.statusText === undefined ? '' : toByteString(init.statusText);
  if (/[^\t\x20-\x7e\x80-\xff]/.test(statusText)) throw new TypeError('Invalid statusText');
  if (content !== null && BODILESS_STATUSES.includes(status)) {
    throw new TypeError(`Response constructor: Invalid response status code ${status}`);
  }
  const headers = new Headers(init.headers);
  if (contentType) listOf(headers).setDefault('content-type', contentType);
  const body = content === null ? null : extractBody(content, listOf(headers));
  return { type: 'default', url: '', redirected: false, status, statusText, headers, body };
}

let stateOf;

class Response {
  #state;

  static {
    stateOf = (response) => response.#state;
    for (const name of ['type', 'url', 'redirected', 'status', 'statusText', 'headers']) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get() {
          return this.#state[name];
        },
      });
    }
  }

  constructor(body = null, init = undefined) {
    this.#state = stateFrom(body, init);
  }

  static error() {
    return sealedResponse({ type: 'error', status: 0 }, []);
  }

  static json(data, init = undefined) {
    needArguments(arguments, 1, 'Response.json');
    const text = JSON.stringify(data);
    if (text === undefined) throw new TypeError('Value is not JSON serializable');
    const response = new Response();
    response.#state = stateFrom(text, init, 'application/json');
    return response;
  }

  static redirect(url, status = 302) {
    needArguments(arguments, 1, 'Response.redirect');
    const { href } = require('./request.js').parseUrl(`${url}`);
    if (!REDIRECT_STATUSES.includes(Number(status))) throw new RangeError(`Invalid status code ${status}`);
    return sealedResponse({ status: Number(status) }, ['location', href]);
  }

  get ok() {
    return this.#state.status >= 200 && this.#state.status <= 299;
  }

  clone() {
    const state = this.#state;
    if (state.body?.unusable) throw new TypeError('Response.clone: Body has already been consumed.');
    const copy = new Response();
    copy.#state = { ...state, headers: cloneHeaders(state.headers), body: state.body?.clone() ?? null };
    return copy;
  }
}
includeBody(Response, stateOf);
exposeInterface(Response, ['status', 'statusText', 'headers', 'body', 'bodyUsed', 'ok', 'redirected', 'type', 'url']);

/** Makes a Response whose headers, given as a flat list of names and values, cannot be changed. */
function sealedResponse(state, rawHeaders) {
  const response = new Response();
  const list = listOf(Object.assign(stateOf(response), state).headers);
  for (let at = 0; at < rawHeaders.length; at += 2) list.append(rawHeaders[at], rawHeaders[at + 1]);
  list.immutable = true;
  return response;
}

module.exports = { Response, sealedResponse, REDIRECT_STATUSES, BODILESS_STATUSES };

// The Request class.
const { exposeInterface } = require('../internal/web_interface.js');
const { URL } = require('url');
const { extractBody, includeBody } = require('./body.js');
const { Headers, isToken, listOf } = require('./headers.js');
const { needArguments, toByteString, toDictionary } = require('../internal/web_idl.js');

// The first choice of each is its default.
const CHOICES = {
  referrerPolicy: [
    ...['', 'no-referrer', 'no-referrer-when-downgrade', 'same-origin', 'origin', 'strict-origin'],
    ...['origin-when-cross-origin', 'strict-origin-when-cross-origin', 'unsafe-url'],
  ],
  mode: ['cors', 'same-origin', 'no-cors'],
  credentials: ['same-origin', 'omit', 'include'],
  cache: ['default', 'no-store', 'reload', 'no-cache', 'force-cache', 'only-if-cached'],
  redirect: ['follow', 'manual', 'error'],
  duplex: ['half'],
};

const DEFAULTS = {
  method: 'GET',
  destination: '',
  referrer: 'about:client',
  ...Object.fromEntries(Object.entries(CHOICES).map(([name, choices]) => [name, choices[0]])),
  integrity: '',
  keepalive: false,
  isReloadNavigation: false,
  isHistoryNavigation: false,
};

function parseUrl(input) {
  try {
    return new URL(input);
  } catch (cause) {
    throw new TypeError(`Failed to parse URL from ${input}`, { cause });
  }
}

function targetOf(input) {
  const url = parseUrl(`${input}`);
  if (!url.username && !url.password) return url.href;
  throw new TypeError(`Request cannot be constructed from a URL that includes credentials: ${input}`);
}

function normalizeMethod(given) {
  const method = toByteString(given);
  if (!isToken(method)) throw new TypeError(`'${method}' is not a valid HTTP method.`);
  if (/^(CONNECT|TRACE|TRACK)$/i.test(method)) throw new TypeError(`'${method}' HTTP method is unsupported.`);
  return /^(DELETE|GET|HEAD|OPTIONS|POST|PUT)$/i.test(method) ? method.toUpperCase() : method;
}

function applyOptions(state, init) {
  for (const name in CHOICES) {
    if (init[name] === undefined) continue;
    state[name] = `${init[name]}`;
    if (CHOICES[name].includes(state[name])) continue;
    throw new TypeError(
      `Request constructor: ${state[name]} is not an accepted type. Expected one of ${CHOICES[name].join(', ')}.`,
    );
  }
  const { method, referrer, integrity, keepalive, signal, dispatcher } = init;
  if (dispatcher) state.dispatcher = dispatcher;
  if (method !== undefined) state.method = normalizeMethod(method);
  if (referrer !== undefined) state.referrer = referrer === '' ? '' : parseUrl(`${referrer}`).href;
  if (integrity !== undefined) state.integrity = `${integrity}`;
  if (keepalive !== undefined) state.keepalive = Boolean(keepalive);
  if (signal != null && (typeof signal.aborted !== 'boolean' || typeof signal.addEventListener !== 'function')) {
    throw new TypeError("Failed to construct 'Request': member signal is not of type AbortSignal.");
  }
  if (signal !== undefined) state.givenSignal = signal;
}

function applyBody(state, init) {
  if ((init.body != null || state.body) && (state.method === 'GET' || state.method === 'HEAD')) {
    throw new TypeError('Request with GET/HEAD method cannot have body.');
  }
  if (init.body != null) {
    state.body = extractBody(init.body, listOf(state.headers));
    if (state.body.source === undefined && init.duplex === undefined) {
      throw new TypeError('RequestInit: duplex option is required when sending a body.');
    }
  } else if (state.body) {
    if (state.body.unusable)
      throw new TypeError('Cannot construct a Request with a Request object that has already been used.');
    state.body = state.body.transfer();
  }
}

let stateOf;

class Request {
  #state;
  #signal;

  static {
    stateOf = (request) => request.#state;
    for (const name of ['url', 'headers', ...Object.keys(DEFAULTS)]) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get() {
          return this.#state[name];
        },
      });
    }
  }

  constructor(input, options = undefined) {
    needArguments(arguments, 1, 'Request constructor');
    const init = toDictionary(options, 'Request constructor');
    const isRequest = Object(input) === input && #state in input;
    const state = isRequest ? { ...input.#state } : { ...DEFAULTS, url: targetOf(input), body: null };
    applyOptions(state, init);
    state.headers = new Headers(init.headers === undefined ? state.headers : init.headers);
    applyBody(state, init);
    this.#state = state;
  }

  get signal() {
    const { givenSignal } = this.#state;
    return (this.#signal ??= require('../events/shared.js').AbortSignal.any(givenSignal ? [givenSignal] : []));
  }

  clone() {
    const state = this.#state;
    if (state.body?.unusable) throw new TypeError('unusable');
    const copy = new Request(state.url);
    copy.#state = { ...state, headers: new Headers(state.headers), body: state.body?.clone() ?? null };
    return copy;
  }
}
includeBody(Request, stateOf);
exposeInterface(Request, [
  'method',
  'url',
  'headers',
  ...Object.keys(DEFAULTS).filter((name) => name !== 'duplex'),
  'signal',
]);

module.exports = { Request, stateOf, parseUrl };

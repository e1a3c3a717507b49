// fetch itself: it follows redirects until some scheme gives a response.
const { Buffer } = require('buffer');
const { URL } = require('url');
const { Body } = require('./body.js');
const { HeaderList, listOf } = require('./headers.js');
const { Request, stateOf } = require('./request.js');
const { BODILESS_STATUSES, REDIRECT_STATUSES, sealedResponse } = require('./response.js');

const MAX_REDIRECTS = 20;
// Where undici's setGlobalDispatcher() leaves its argument.
const GLOBAL_DISPATCHER = Symbol.for('undici.globalDispatcher.1');
const BODY_HEADERS = ['content-encoding', 'content-language', 'content-length', 'content-location', 'content-type'];
const ORIGIN_HEADERS = ['authorization', 'proxy-authorization', 'cookie', 'host'];

const isHttp = (url) => url.protocol === 'http:' || url.protocol === 'https:';

/** Turns request into the one that a redirect asks for. */
function redirect(request, status, location) {
  const url = new URL(Buffer.from(location, 'latin1').toString(), request.url);
  if (!isHttp(url)) throw new Error('URL scheme must be a HTTP(S) scheme');
  if (url.username || url.password) throw new Error('URL cannot contain credentials');
  const { method, headers, body } = request;
  if (status !== 303 && body && !body.source) throw new Error('a streamed body cannot be sent again');
  if (status === 303 ? method !== 'HEAD' : status < 303 && method === 'POST') {
    Object.assign(request, { method: 'GET', body: null });
    for (const name of BODY_HEADERS) headers.delete(name);
  } else if (body) {
    request.body = new Body({ source: body.source, text: body.text });
  }
  if (url.origin !== request.url.origin) for (const name of ORIGIN_HEADERS) headers.delete(name);
  request.url = url;
}

async function checkIntegrity(body, integrity) {
  const hashes = [...integrity.matchAll(/(sha256|sha384|sha512)-([\w+/-]+)/g)];
  const strongest = hashes
    .map((hash) => hash[1])
    .sort()
    .at(-1);
  if (strongest === undefined) return body;
  const source = body ? await body.readAll() : Buffer.alloc(0);
  const actual = require('crypto').createHash(strongest).update(source).digest();
  if (!hashes.some((hash) => actual.equals(Buffer.from(hash[2], 'base64')))) throw new Error('integrity mismatch');
  return body && new Body({ source });
}

async function follow(request) {
  const { origin } = request.url;
  for (let redirects = 0; ; redirects++) {
    request.url.hash = '';
    const reply = await require(isHttp(request.url) ? './network.js' : './local.js').load(request);
    const { status, statusText, location } = reply;
    const isRedirect = REDIRECT_STATUSES.includes(status);
    if (isRedirect && (request.redirect === 'error' || (request.redirect === 'follow' && location !== undefined))) {
      reply.discard();
      if (request.redirect === 'error') throw new Error('unexpected redirect');
      if (redirects === MAX_REDIRECTS) throw new Error('redirect count exceeded');
      require('./referrer.js').passReferrerOn(request, reply.rawHeaders);
      redirect(request, status, location);
      continue;
    }
    const hasBody = request.method !== 'HEAD' && !BODILESS_STATUSES.includes(status);
    let body = hasBody ? reply.open() : (reply.discard() ?? null);
    if (request.integrity) body = await checkIntegrity(body, request.integrity);
    const type = request.url.origin === origin ? 'basic' : 'cors';
    const state = { type, url: request.url.href, redirected: redirects > 0, status, statusText, body };
    return sealedResponse(state, reply.rawHeaders);
  }
}

async function fetch(input, init) {
  const state = stateOf(new Request(input, init));
  const signal = state.givenSignal;
  try {
    if (signal?.aborted) throw signal.reason;
    return await follow({
      ...state,
      signal,
      dispatcher: state.dispatcher ?? globalThis[GLOBAL_DISPATCHER],
      url: new URL(state.url),
      headers: listOf(state.headers).copyTo(new HeaderList()),
    });
  } catch (cause) {
    throw signal?.aborted ? signal.reason : new TypeError('fetch failed', { cause });
  }
}

module.exports = { fetch };

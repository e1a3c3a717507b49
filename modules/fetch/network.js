// One HTTP request and its reply.
const { Buffer } = require('buffer');
const { setTimeout } = require('timers');
const { ClientRequest, globalProxy } = require('../http/shared.js');
const { Announcer, isListening } = require('./announcer.js');
const { Body, toBytes } = require('./body.js');
const { Download } = require('./download.js');
const { clientError, fromHttpError } = require('./errors.js');
const { HeaderList } = require('./headers.js');

const IDLE_SOCKET_TIMEOUT = 4000;
const CONNECT_TIMEOUT = 10_000;
const SILENCE_TIMEOUT = 300_000;

// The Fetch standard's ports of protocols that a crafted request could speak to.
const BAD_PORTS = (
  '1 7 9 11 13 15 17 19 20 21 22 23 25 37 42 43 53 69 77 79 87 95 101 102 103 104 109 110 111 113 115 117 119 123 ' +
  '135 137 139 143 161 179 389 427 465 512 513 514 515 526 530 531 532 540 548 554 556 563 587 601 636 989 990 993 ' +
  '995 1719 1720 1723 2049 3659 4045 4190 5060 5061 6000 6566 6665 6666 6667 6668 6669 6679 6697 10080'
).split(' ');

/** By module name. They are fetch's own, so that changes to the global agents do not affect it. */
const agents = {};

function agentFor(scheme) {
  const proxyEnv = globalProxy.env;
  if (!agents[scheme] || agents[scheme].options.proxyEnv !== proxyEnv) {
    agents[scheme] = new (require(scheme).Agent)({ keepAlive: true, timeout: IDLE_SOCKET_TIMEOUT, proxyEnv });
    agents[scheme].servesFetch = true;
  }
  return agents[scheme];
}

/** Returns a list of pairs. */
function headersFor({ url, method, headers, body, mode, cache, referrer, referrerPolicy }) {
  const list = headers.copyTo(new HeaderList());
  list.setDefault('accept', '*/*');
  list.setDefault('accept-language', '*');
  const referer = /^https?:/.test(referrer) && require('./referrer.js').referrerFor({ url, referrer, referrerPolicy });
  if (referer) list.setDefault('referer', referer);
  list.set('sec-fetch-mode', mode);
  list.setDefault('user-agent', 'node');
  if (cache === 'no-cache') list.setDefault('cache-control', 'max-age=0');
  if (cache === 'no-store' || cache === 'reload')
    for (const name of ['pragma', 'cache-control']) list.setDefault(name, 'no-cache');
  const codings = url.protocol === 'https:' ? 'br, gzip, deflate' : 'gzip, deflate';
  list.setDefault('accept-encoding', list.get('range') === null ? codings : 'identity');
  const length = body ? (body.length ?? list.get('content-length')) : /^(POST|PUT|PATCH)$/.test(method) ? 0 : null;
  if (length !== null) list.setDefault('content-length', `${length}`);
  list.delete('host');
  return list.pairs([...list.fields.keys()]).map(([key, value]) => [list.fields.get(key).name, value]);
}

/** Adds the headers that belong to the connection, and refuses a script's own ideas of them. */
function withFraming(headers, { url, body }) {
  const valueOf = (wanted) => headers.find(([name]) => name.toLowerCase() === wanted)?.[1];
  for (const name of ['transfer-encoding', 'keep-alive', 'upgrade']) {
    if (valueOf(name) !== undefined) throw clientError('InvalidArgumentError', `invalid ${name} header`);
  }
  if (valueOf('expect') !== undefined) throw clientError('NotSupportedError', 'expect header not supported');
  const length = valueOf('content-length');
  if (body?.length !== undefined && Number(length) !== body.length)
    throw clientError('RequestContentLengthMismatchError');
  const isFraming = ([name]) => /^(connection|content-length)$/i.test(name);
  const framed = [
    ['host', url.host],
    ['connection', valueOf('connection') ?? 'keep-alive'],
  ];
  framed.push(...headers.filter((pair) => !isFraming(pair)));
  if (length !== undefined && (body || Number(length) === 0)) framed.push(['content-length', length]);
  else if (body) framed.push(['transfer-encoding', 'chunked']);
  return framed;
}

async function upload(req, body) {
  if (body === null || Buffer.isBuffer(body.source)) {
    req.end(body && (await body.readAll()));
    return;
  }
  let wake;
  req.on('drain', () => wake?.()).on('close', () => wake?.());
  req.strictContentLength = true;
  for await (const chunk of body.take()) {
    if (req.destroyed) return;
    const hasRoom = req.write(typeof chunk === 'string' ? chunk : toBytes(chunk));
    if (!hasRoom) await new Promise((resolve) => (wake = resolve));
  }
  req.end();
}

function replyFrom(res, signal, explain) {
  return {
    status: res.statusCode,
    statusText: res.statusMessage,
    rawHeaders: res.rawHeaders,
    location: res.headers.location,
    open: () => new Body({ chunks: new Download(res, signal, explain) }),
    discard: () => void (res.complete ? res.resume() : res.destroy()),
  };
}

function limitConnecting(req, url) {
  req.once('socket', (socket) => {
    if (!socket.connecting) return;
    const address = `${url.hostname}:${url.port || req.agent.defaultPort}`;
    const message = `Connect Timeout Error (attempted address: ${address}, timeout: ${CONNECT_TIMEOUT}ms)`;
    const timer = setTimeout(
      () => socket.destroy(clientError('ConnectTimeoutError', message)),
      CONNECT_TIMEOUT,
    ).unref();
    for (const event of [socket.encrypted ? 'secureConnect' : 'connect', 'close'])
      socket.once(event, () => timer.close());
  });
}

function load(request) {
  const { url, method, signal } = request;
  if (BAD_PORTS.includes(url.port)) throw new Error('bad port');
  if (signal?.aborted) throw signal.reason;
  if (request.dispatcher) return require('./dispatcher.js').load(request, headersFor(request));
  const headers = withFraming(headersFor(request), request);
  const announcer = isListening() ? new Announcer(request, headers) : undefined;
  // Not http.request(), which mocking libraries patch: in Node, fetch does not pass through it.
  const req = new ClientRequest({
    agent: agentFor(url.protocol.slice(0, -1)),
    protocol: url.protocol,
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: url.port,
    path: url.pathname + url.search,
    method,
    headers,
    timeout: SILENCE_TIMEOUT,
  });
  announcer?.follow(req);
  limitConnecting(req, url);
  return new Promise((resolve, reject) => {
    let cause;
    const explain = (error) => {
      cause ??= error === signal?.reason ? error : fromHttpError(error, req.res);
      announcer?.failed(cause);
      return cause;
    };
    const fail = (error) => {
      reject(explain(error));
      req.res?.destroy(error);
      req.destroy();
    };
    const abort = () => fail(signal.reason);
    signal?.addEventListener('abort', abort);
    req.on('close', () => {
      signal?.removeEventListener('abort', abort);
      if (!req.res || req.res.upgrade) reject(explain(clientError('SocketError')));
    });
    req.on('timeout', () => {
      // While the script is the one not reading, the silence is not the server's.
      if (!req.res?.isPaused()) fail(clientError(req.res ? 'BodyTimeoutError' : 'HeadersTimeoutError'));
    });
    req.on('error', (error) => reject(explain(error)));
    req.on('response', (res) => resolve(replyFrom(res, signal, explain)));
    upload(req, request.body).catch(fail);
  });
}

module.exports = { load };

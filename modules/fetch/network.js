// One HTTP request and its reply.
const { Buffer } = require('buffer');
const { plainError } = require('internal/errors');
const { Body, toBytes } = require('./body.js');
const { Download } = require('./download.js');
const { HeaderList } = require('./headers.js');

const IDLE_SOCKET_TIMEOUT = 4000;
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
  const proxyEnv = require('../http/shared.js').globalProxy.env;
  if (agents[scheme] && agents[scheme].options.proxyEnv === proxyEnv) return agents[scheme];
  return (agents[scheme] = new (require(scheme).Agent)({ keepAlive: true, timeout: IDLE_SOCKET_TIMEOUT, proxyEnv }));
}

function headersFor({ url, method, headers, body, mode, cache, referrer, referrerPolicy }) {
  const list = headers.copyTo(new HeaderList());
  list.setDefault('accept', '*/*');
  list.setDefault('accept-language', '*');
  if (/^https?:/.test(referrer) && referrerPolicy !== 'no-referrer') {
    const from = new (require('url').URL)(referrer);
    const isWhole =
      referrerPolicy === 'unsafe-url' || (from.origin === url.origin && !/^(strict-)?origin$/.test(referrerPolicy));
    if (isWhole) list.setDefault('referer', from.origin + from.pathname + from.search);
    else if (referrerPolicy !== 'same-origin') list.setDefault('referer', `${from.origin}/`);
  }
  list.set('sec-fetch-mode', mode);
  list.setDefault('user-agent', 'node');
  if (cache === 'no-cache') list.setDefault('cache-control', 'max-age=0');
  if (cache === 'no-store' || cache === 'reload')
    for (const name of ['pragma', 'cache-control']) list.setDefault(name, 'no-cache');
  const codings = url.protocol === 'https:' ? 'br, gzip, deflate' : 'gzip, deflate';
  list.setDefault('accept-encoding', list.get('range') === null ? codings : 'identity');
  const length = body ? (body.length ?? list.get('content-length')) : /^(POST|PUT|PATCH)$/.test(method) ? 0 : null;
  const connection = list.get('connection') ?? 'keep-alive';
  for (const name of ['host', 'connection', 'content-length', 'transfer-encoding']) list.delete(name);
  if (length !== null) list.set('content-length', `${length}`);
  else if (body) list.set('transfer-encoding', 'chunked');
  const pairs = list.pairs([...list.fields.keys()]).map(([key, value]) => [list.fields.get(key).name, value]);
  return [['host', url.host], ['connection', connection], ...pairs];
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

function replyFrom(res, signal) {
  return {
    status: res.statusCode,
    statusText: res.statusMessage,
    rawHeaders: res.rawHeaders,
    location: res.headers.location,
    open: () => new Body({ chunks: new Download(res, signal) }),
    discard: () => void (res.complete ? res.resume() : res.destroy()),
  };
}

function load(request) {
  const { url, method, signal } = request;
  if (BAD_PORTS.includes(url.port)) throw new Error('bad port');
  if (signal?.aborted) throw signal.reason;
  const scheme = url.protocol.slice(0, -1);
  const req = require(scheme).request({
    agent: agentFor(scheme),
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: url.port,
    path: url.pathname + url.search,
    method,
    headers: headersFor(request),
    timeout: SILENCE_TIMEOUT,
  });
  return new Promise((resolve, reject) => {
    const fail = (error) => {
      reject(error);
      req.res?.destroy(error);
      req.destroy();
    };
    const abort = () => fail(signal.reason);
    signal?.addEventListener('abort', abort);
    req.on('close', () => {
      signal?.removeEventListener('abort', abort);
      reject(new Error('other side closed'));
    });
    req.on('timeout', () => {
      // While the script is the one not reading, the silence is not the server's.
      if (!req.res?.isPaused()) fail(plainError(Error, 'ETIMEDOUT', 'The server was silent for too long'));
    });
    req.on('error', reject);
    req.on('response', (res) => {
      resolve(replyFrom(res, signal));
    });
    upload(req, request.body).catch(fail);
  });
}

module.exports = { load };

// Proxies that HTTP_PROXY, HTTPS_PROXY and NO_PROXY name, for an agent's proxyEnv option.
const { Buffer } = require('buffer');
const { nodeError } = require('internal/errors');
const net = require('net');
const { URL } = require('url');

const withoutBrackets = (host) => host.replace(/^\[|\]$/g, '');

function parseProxyUrl(text) {
  const url = /[\r\n]/.test(text) ? null : URL.parse(text);
  if (url === null) throw nodeError(Error, 'ERR_PROXY_INVALID_CONFIG', `Invalid proxy URL: ${text}`);
  return url;
}

/** Whether an entry of NO_PROXY covers a host: by name, suffix, name and port, or range of addresses. */
function covers(entry, host, port) {
  if (entry === '*' || entry === host || entry === `${host}:${port}`) return true;
  if (entry.startsWith('.')) return `.${host}`.endsWith(entry);
  if (entry.startsWith('*.')) return host.endsWith(entry.slice(1));
  const [first, last = ''] = entry.split('-').map((end) => end.trim());
  if (![first, last, host].every(net.isIPv4)) return false;
  const rank = (ip) => ip.split('.').reduce((sum, part) => sum * 256 + Number(part), 0);
  return rank(first) <= rank(host) && rank(host) <= rank(last);
}

class ProxyServer {
  #url;
  #exceptions;
  #headers = {};

  constructor(url, exceptions) {
    this.#url = url;
    this.#exceptions = exceptions.split(',').map((entry) => entry.trim().toLowerCase());
    if (url.username || url.password) {
      const credentials = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
      this.#headers['proxy-authorization'] = `Basic ${Buffer.from(credentials).toString('base64')}`;
    }
  }

  /** Returns undefined when env names no HTTP or HTTPS proxy for the protocol. */
  static from(env, protocol) {
    const setting = (name) => env[name] || env[name.toUpperCase()] || '';
    const text = setting(protocol === 'https:' ? 'https_proxy' : 'http_proxy');
    return /^https?:\/\//.test(text) ? new ProxyServer(parseProxyUrl(text), setting('no_proxy')) : undefined;
  }

  serves({ host, port, socketPath }) {
    return !socketPath && !this.#exceptions.some((entry) => covers(entry, host.toLowerCase(), port));
  }

  connect() {
    const { protocol, hostname, port } = this.#url;
    const host = withoutBrackets(hostname);
    if (protocol === 'http:') return net.connect({ host, port: port || 80, noDelay: true });
    return require('tls').connect({ host, port: port || 443, servername: net.isIP(host) ? '' : host });
  }

  /** Makes a plain request one for the proxy, and returns its headers, which may be a list. */
  redirect(req, authority, headers) {
    if (req.path.startsWith('/')) req.path = `http://${authority}${req.path}`;
    const added = { ...this.#headers, 'proxy-connection': req.shouldKeepAlive ? 'keep-alive' : 'close' };
    if (!Array.isArray(headers)) return { ...headers, ...added };
    return [...headers, ...(Array.isArray(headers[0]) ? Object.entries(added) : Object.entries(added).flat())];
  }

  /** Calls back with an error, or with (null, socket) once the socket leads to host. */
  tunnel({ host, port, timeout }, callback) {
    const path = `${net.isIPv6(host) ? `[${host}]` : host}:${port}`;
    const headers = { host: path, ...this.#headers };
    const { ClientRequest } = require('./client_request.js');
    const req = new ClientRequest({ method: 'CONNECT', path, headers, createConnection: () => this.connect() });
    const failure = (why) =>
      nodeError(Error, 'ERR_PROXY_TUNNEL', `Failed to establish tunnel to ${path} via ${this.#url.origin}: ${why}`);
    if (timeout) req.setTimeout(timeout, () => req.destroy(failure(`no answer in ${timeout} ms`)));
    req.on('error', callback).end();
    req.on('connect', ({ statusCode, statusMessage }, socket) => {
      if (statusCode === 200) return callback(null, socket);
      socket.destroy();
      return callback(Object.assign(failure(`HTTP/1.1 ${statusCode} ${statusMessage}`), { statusCode }));
    });
  }
}

/** Sends the requests of both global agents, and of fetch, through env's proxies. Returns what undoes that. */
function setGlobalProxyFromEnv(env = require('process').env) {
  require('internal/validators').validateObject(env, 'proxyEnv');
  const { createGlobalAgent, globalProxy } = require('./agent.js');
  const modules = [require('http'), require('https')];
  const [earlierEnv, earlierAgents] = [globalProxy.env, modules.map((each) => each.globalAgent)];
  const install = (proxyEnv, agents) => {
    globalProxy.env = proxyEnv;
    modules.forEach((each, at) => (each.globalAgent = agents[at]));
  };
  install(
    env,
    modules.map((each) => createGlobalAgent(each.Agent, env)),
  );
  return () => install(earlierEnv, earlierAgents);
}

module.exports = { ProxyServer, setGlobalProxyFromEnv };

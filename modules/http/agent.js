// Agent: the client's pools of sockets, and the requests that wait for one.
const EventEmitter = require('events');
const { getAsyncContext, setAsyncContext } = require('internal/runtime');
const { validateNumber, validateOneOf } = require('internal/validators');
const net = require('net');
const { defineSubclass } = require('./common.js');

/** On a queued request: the options and async context with which it was added. */
const kQueued = Symbol('queued');
const kProxy = Symbol('proxy');

const { env } = require('process');
/** The proxyEnv of the global agents and of fetch. */
const globalProxy = { env: binding.useEnvProxy || env.NODE_USE_ENV_PROXY === '1' ? env : undefined };

/** Returns the proxy through which the agent reaches a host, if any. */
const proxyFor = (agent, options) => (agent?.[kProxy]?.serves(options) ? agent[kProxy] : undefined);

function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  EventEmitter.call(this);
  // `path` means a URL's path to a request, but a Unix socket to net.
  const own = (this.options = { __proto__: null, ...options, path: null });
  own.noDelay ??= true;
  this.defaultPort = own.defaultPort || 80;
  this.protocol = own.protocol || 'http:';
  if (own.proxyEnv) this[kProxy] = require('./proxy.js').ProxyServer.from(own.proxyEnv, this.protocol);
  this.requests = { __proto__: null };
  this.sockets = { __proto__: null };
  this.freeSockets = { __proto__: null };
  this.keepAliveMsecs = own.keepAliveMsecs || 1000;
  this.keepAlive = own.keepAlive || false;
  this.maxSockets = own.maxSockets || Agent.defaultMaxSockets;
  this.maxFreeSockets = own.maxFreeSockets || 256;
  this.scheduling = validateOneOf(own.scheduling || 'lifo', 'scheduling', ['fifo', 'lifo']);
  const { maxTotalSockets = Infinity, agentKeepAliveTimeoutBuffer: margin } = own;
  this.maxTotalSockets = validateNumber(maxTotalSockets, 'maxTotalSockets', 1);
  this.totalSocketCount = 0;
  this.agentKeepAliveTimeoutBuffer = Number.isFinite(margin) && margin >= 0 ? margin : 1000;
  this.on('free', (socket, socketOptions) => recycle(this, socket, socketOptions));
}
Agent.defaultMaxSockets = Infinity;

// The three pools map a name to a list, and hold no empty lists.
function add(pool, name, item) {
  (pool[name] ??= []).push(item);
}

function remove(pool, name, item) {
  const list = pool[name];
  const at = list?.indexOf(item) ?? -1;
  if (at >= 0) list.splice(at, 1);
  if (list?.length === 0) delete pool[name];
  return item;
}

const count = (pool, name) => pool[name]?.length ?? 0;

function connectOptions(agent, req, given) {
  const options = { __proto__: null, ...given, ...agent.options };
  if (options.socketPath) options.path = options.socketPath;
  if (options.servername == null) {
    const host = req.getHeader('host')?.replace(/^\[(.*)\].*$|:.*$/, '$1') || options.host;
    options.servername = host && net.isIP(host) ? '' : host;
  }
  return options;
}

function assign(agent, req, socket) {
  req.onSocket(socket);
  if (req.timeout !== undefined && req.timeout !== (agent.options.timeout || 0)) socket.setTimeout(req.timeout);
}

function connect(agent, req, options) {
  agent.createSocket(req, options, (error, socket) =>
    error ? req.onSocket(socket, error) : assign(agent, req, socket),
  );
}

/** Takes the first request out of a queue, and serves it in the async context that it came from. */
function dequeue(agent, name, serve) {
  const req = remove(agent.requests, name, agent.requests[name][0]);
  const { options, context } = req[kQueued];
  const outer = getAsyncContext();
  setAsyncContext(context);
  try {
    serve(req, options);
  } finally {
    setAsyncContext(outer);
  }
}

/** As in Node, the new socket reaches the request by way of the 'free' event. */
function connectForQueue(agent, name, req, options) {
  agent.createSocket(req, options, (error, socket) => {
    if (error) return req.onSocket(socket, error);
    (agent.requests[name] ??= []).unshift(req);
    return socket.emit('free');
  });
}

function dropIdleSocket() {
  this.destroy();
  this.emit('agentRemove');
}

/** Gives a socket whose request is over to the next request, or keeps or closes it. */
function recycle(agent, socket, options) {
  const name = agent.getName(options);
  if (socket.writable && agent.requests[name]) {
    dequeue(agent, name, (req) => assign(agent, req, socket));
    return;
  }
  const isWanted = socket.writable && agent.keepAlive && socket._httpMessage?.shouldKeepAlive;
  const idleCount = count(agent.freeSockets, name);
  const hasRoom =
    idleCount < agent.maxFreeSockets &&
    idleCount + count(agent.sockets, name) <= agent.maxSockets &&
    (agent.totalSocketCount < agent.maxTotalSockets || Object.keys(agent.requests).length === 0);
  if (!isWanted || !hasRoom || !agent.keepSocketAlive(socket)) {
    socket.destroy();
    return;
  }
  socket._httpMessage = null;
  remove(agent.sockets, name, socket);
  add(agent.freeSockets, name, socket);
  // Bytes that nobody asked for would pass for the next request's response.
  socket.on('error', dropIdleSocket).on('data', dropIdleSocket);
}

function watch(agent, socket, options) {
  const listeners = {
    free: () => agent.emit('free', socket, options),
    timeout: () => agent.freeSockets[agent.getName(options)]?.includes(socket) && socket.destroy(),
    close: forget,
    agentRemove: forget,
  };
  function forget() {
    for (const event in listeners) socket.removeListener(event, listeners[event]);
    agent.totalSocketCount--;
    agent.removeSocket(socket, options);
  }
  agent.totalSocketCount++;
  add(agent.sockets, agent.getName(options), socket);
  for (const event in listeners) socket.on(event, listeners[event]);
}

function takeIdleSocket(agent, name) {
  while (agent.freeSockets[name]) {
    const socket = remove(agent.freeSockets, name, agent.freeSockets[name].at(agent.scheduling === 'fifo' ? 0 : -1));
    if (!socket.destroyed) return socket;
  }
  return undefined;
}

function mayConnect(agent, name) {
  return count(agent.sockets, name) < agent.maxSockets && agent.totalSocketCount < agent.maxTotalSockets;
}

defineSubclass(Agent, EventEmitter, {
  createConnection(...args) {
    return proxyFor(this, args[0])?.connect() ?? net.createConnection(...args);
  },

  getName({ host, port, localAddress, family, socketPath } = {}) {
    const name = `${host || 'localhost'}:${port || ''}:${localAddress || ''}`;
    return name + (family === 4 || family === 6 ? `:${family}` : '') + (socketPath ? `:${socketPath}` : '');
  },

  addRequest(req, given, port, localAddress) {
    const options = connectOptions(this, req, typeof given === 'string' ? { host: given, port, localAddress } : given);
    const name = this.getName(options);
    const socket = takeIdleSocket(this, name);
    if (socket) {
      this.reuseSocket(socket, req);
      assign(this, req, socket);
      add(this.sockets, name, socket);
    } else if (mayConnect(this, name)) {
      connect(this, req, options);
    } else {
      req[kQueued] = { options, context: getAsyncContext() };
      add(this.requests, name, req);
      // Idle sockets to other hosts must not use up maxTotalSockets.
      if (count(this.sockets, name) < this.maxSockets) Object.values(this.freeSockets)[0]?.[0].destroy();
    }
  },

  createSocket(req, given, callback) {
    const options = connectOptions(this, req, given);
    options.encoding = null;
    options.timeout = req.timeout || this.options.timeout || undefined;
    if (this.keepAlive) Object.assign(options, { keepAlive: true, keepAliveInitialDelay: this.keepAliveMsecs });
    let settled = false;
    const settle = (error, socket) => {
      if (settled) return;
      settled = true;
      if (!error) watch(this, socket, options);
      callback(error, socket);
    };
    const socket = this.createConnection(options, settle);
    if (socket) settle(null, socket);
  },

  removeSocket(socket, options) {
    const name = this.getName(options);
    remove(this.sockets, name, socket);
    remove(this.freeSockets, name, socket);
    const next = [name, ...Object.keys(this.requests)].find((each) => this.requests[each] && mayConnect(this, each));
    if (next) dequeue(this, next, (req, queuedOptions) => connectForQueue(this, next, req, queuedOptions));
  },

  keepSocketAlive(socket) {
    socket.setKeepAlive?.(true, this.keepAliveMsecs);
    socket.unref?.();
    let timeout = this.options.timeout || 0;
    const hint = /^timeout=(\d+)/.exec(socket._httpMessage?.res?.headers['keep-alive']);
    if (hint) {
      // Leave before the server does, or a request could meet its close.
      const allowed = hint[1] * 1000 - this.agentKeepAliveTimeoutBuffer;
      if (allowed <= 0) return false;
      timeout = Math.min(timeout, allowed);
    }
    if (socket.timeout !== timeout) socket.setTimeout?.(timeout);
    return true;
  },

  reuseSocket(socket, req) {
    socket.removeListener('error', dropIdleSocket).removeListener('data', dropIdleSocket);
    req.reusedSocket = true;
    socket.ref?.();
  },

  destroy() {
    for (const socket of [...Object.values(this.freeSockets), ...Object.values(this.sockets)].flat()) socket.destroy();
  },
});

const createGlobalAgent = (Class, proxyEnv = globalProxy.env) =>
  new Class({ keepAlive: true, scheduling: 'lifo', timeout: 5000, proxyEnv });

module.exports = { Agent, createGlobalAgent, globalProxy, proxyFor };

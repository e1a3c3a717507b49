// An Agent whose sockets speak TLS, and resume their sessions.
const { Agent: HttpAgent, defineSubclass, proxyFor } = require('../http/shared.js');

// Requests that differ in any of these must not share a connection or a session. Node's names have these, in order.
const NAMED_OPTIONS = [
  ...['ca', 'cert', 'clientCertEngine', 'ciphers', 'key', 'pfx', 'rejectUnauthorized', 'servername', 'minVersion'],
  ...['maxVersion', 'secureProtocol', 'crl', 'honorCipherOrder', 'ecdhCurve', 'dhparam', 'secureOptions'],
  ...['sessionIdContext', 'sigalgs', 'privateKeyIdentifier', 'privateKeyEngine'],
];
const FURTHER_OPTIONS = ['secureContext', 'checkServerIdentity', 'allowPartialTrustChain'];
const DEFAULT_CACHED_SESSIONS = 100;

/** The latest session for each name, oldest first. */
const kSessions = Symbol('sessions');

const identities = new WeakMap();
let identityCount = 0;

/** Spells out text and bytes. Other objects and functions are the same only if they are identical. */
function describe(value) {
  if (Array.isArray(value)) return value.map(describe).join();
  if (ArrayBuffer.isView(value)) {
    return require('buffer').Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('latin1');
  }
  if (Object(value) !== value) return value ?? '';
  if (!identities.has(value)) identities.set(value, `#${++identityCount}`);
  return identities.get(value);
}

function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  HttpAgent.call(this, { defaultPort: 443, protocol: 'https:', ...options });
  this.maxCachedSessions = this.options.maxCachedSessions ?? DEFAULT_CACHED_SESSIONS;
  this[kSessions] = new Map();
}

function connect(agent, options) {
  const [sessions, name] = [agent[kSessions], agent.getName(options)];
  const socket = require('tls').connect({ session: sessions?.get(name), ...options });
  if (agent.listenerCount('keylog') > 0) socket.on('keylog', (line) => agent.emit('keylog', line, socket));
  if (!sessions) return socket; // a subclass that skipped the constructor
  socket.on('session', (session) => {
    sessions.set(name, session);
    if (sessions.size > agent.maxCachedSessions) sessions.delete(sessions.keys().next().value);
  });
  return socket.once('close', (failed) => failed && sessions.delete(name));
}

defineSubclass(Agent, HttpAgent, {
  /** Takes ([port], [host], [options]), like tls.connect. Through a proxy, it calls back with the socket. */
  createConnection(...args) {
    const options = { ...args.find((argument) => typeof argument === 'object') };
    if (typeof args[0] === 'number') options.port = args[0];
    if (typeof args[1] === 'string') options.host = args[1];
    const proxy = proxyFor(this, options);
    if (!proxy) return connect(this, options);
    const callback = args.at(-1);
    proxy.tunnel(options, (error, socket) => callback(error, socket && connect(this, { ...options, socket })));
    return undefined;
  },

  getName(options = {}) {
    const { host, servername, sigalgs } = options;
    const shown = { ...options, servername: servername === host ? '' : servername, sigalgs: JSON.stringify(sigalgs) };
    return [
      HttpAgent.prototype.getName.call(this, options),
      ...NAMED_OPTIONS.map((name) => describe(shown[name])),
      ...FURTHER_OPTIONS.filter((name) => options[name]).map((name) => `${name}=${describe(options[name])}`),
    ].join(':');
  },
});

module.exports = { Agent };

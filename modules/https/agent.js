// An Agent whose sockets speak TLS.
const { Agent: HttpAgent, proxyFor } = require('../http/shared.js');
const { defineSubclass } = require('../http/shared.js');

// Requests that differ in any of these must not share a connection.
const TLS_OPTIONS = [
  ...['ca', 'cert', 'ciphers', 'key', 'pfx', 'rejectUnauthorized', 'servername', 'minVersion', 'maxVersion'],
  ...['secureProtocol', 'crl', 'ecdhCurve', 'secureOptions', 'sigalgs', 'secureContext', 'checkServerIdentity'],
];

const identities = new WeakMap();
let identityCount = 0;

/** Spells out text and bytes. Other objects and functions are the same only if they are identical. */
function describe(value) {
  if (Array.isArray(value)) return value.map(describe).join();
  if (ArrayBuffer.isView(value)) return value.toString('latin1');
  if (Object(value) !== value) return value ?? '';
  if (!identities.has(value)) identities.set(value, `#${++identityCount}`);
  return identities.get(value);
}

function Agent(options) {
  if (!(this instanceof Agent)) return new Agent(options);
  HttpAgent.call(this, { defaultPort: 443, protocol: 'https:', ...options });
}

defineSubclass(Agent, HttpAgent, {
  /** Takes ([port], [host], [options]), like tls.connect. Through a proxy, it calls back with the socket. */
  createConnection(...args) {
    const options = { ...args.find((argument) => typeof argument === 'object') };
    if (typeof args[0] === 'number') options.port = args[0];
    if (typeof args[1] === 'string') options.host = args[1];
    const proxy = proxyFor(this, options);
    if (!proxy) return require('tls').connect(options);
    const callback = args.at(-1);
    proxy.tunnel(options, (error, socket) => callback(error, socket && require('tls').connect({ ...options, socket })));
    return undefined;
  },

  getName(options = {}) {
    return [
      HttpAgent.prototype.getName.call(this, options),
      ...TLS_OPTIONS.map((name) => describe(options[name])),
    ].join(':');
  },
});

module.exports = { Agent };

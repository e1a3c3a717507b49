// Follows the runtime's own callbacks and promises, from the first time that a script asks.
const lifetimes = require('./lifetimes.js');
const { promiseHooks } = require('./promise_hooks.js');

const { current, emit, end, endWhenCollected, enter, leave, newLife, running } = lifetimes;

// Node's types, by the names that built-ins give to their requests and handles.
const REQUESTS = {
  __proto__: null,
  nextTick: 'TickObject',
  queueMicrotask: 'Microtask',
  Immediate: 'Immediate',
  FSReqCallback: 'FSREQCALLBACK',
  FSReqPromise: 'FSREQPROMISE',
  GetAddrInfoReqWrap: 'GETADDRINFOREQWRAP',
  GetNameInfoReqWrap: 'GETNAMEINFOREQWRAP',
  'dns.resolve': 'QUERYWRAP',
  'socket connect': 'TCPCONNECTWRAP',
  'socket write': 'WRITEWRAP',
  'socket shutdown': 'SHUTDOWNWRAP',
  'child send': 'WRITEWRAP',
  'UDP send': 'UDPSENDWRAP',
  'crypto.randomBytes': 'RANDOMBYTESREQUEST',
  'crypto.randomFill': 'RANDOMBYTESREQUEST',
  'crypto.randomInt': 'RANDOMBYTESREQUEST',
  'crypto.generatePrime': 'RANDOMPRIMEREQUEST',
  'crypto.checkPrime': 'CHECKPRIMEREQUEST',
  'crypto.pbkdf2': 'PBKDF2REQUEST',
  'crypto.scrypt': 'SCRYPTREQUEST',
  'crypto.hkdf': 'DERIVEBITSREQUEST',
  'crypto.sign': 'SIGNREQUEST',
  'crypto.verify': 'SIGNREQUEST',
  'crypto.generateKey': 'KEYGENREQUEST',
  'crypto.generateKeyPair': 'KEYPAIRGENREQUEST',
  zlib: 'ZLIB',
};
const HANDLES = {
  __proto__: null,
  Timeout: 'Timeout',
  'socket timeout': 'Timeout',
  TCPSocketWrap: 'TCPWRAP',
  TCPServerWrap: 'TCPSERVERWRAP',
  PipeWrap: 'PIPEWRAP',
  TTYWrap: 'TTYWRAP',
  'UDP socket': 'UDPWRAP',
  TLSWrap: 'TLSWRAP',
  'UDP message': 'UDPWRAP',
  'HTTP/2 timeout': 'Timeout',
  'tls handshake': 'TLSWRAP',
  'http request': 'HTTPINCOMINGMESSAGE',
  'child exit': 'PROCESSWRAP',
  'fs.watch': 'FSEVENTWRAP',
  'port message': 'MESSAGEPORT',
  'port close': 'MESSAGEPORT',
  worker: 'WORKER',
};

// What Node has no type for goes by our own name.
const typeOf = (name) =>
  REQUESTS[name] ?? HANDLES[name] ?? (name.startsWith('SIG') ? 'SIGNALWRAP' : name.replace(/\W/g, '').toUpperCase());

// The host names the callbacks that have no life: see Runtime.RunningCallback.
function lifeOf(callback) {
  if (callback === 'main') return lifetimes.mainScript;
  if (callback === 'none') return lifetimes.outside;
  if (callback instanceof Promise) return lifeOfPromise(callback);
  return callback ?? newLife({}, 0, true);
}

let watchesCallbacks = false;

function watchCallbacks() {
  if (watchesCallbacks) return;
  watchesCallbacks = true;
  running.unshift(lifeOf(binding.runningCallback()));
  binding.watchCallbacks({
    init(name, resource = {}) {
      const life = newLife(resource, current().id, name in REQUESTS);
      emit('init', life.id, typeOf(name), life.trigger, resource);
      if (!life.runsOnce) endWhenCollected(life, life);
      return life;
    },
    before: (callback) => enter(lifeOf(callback)),
    after: leave,
    destroy: end,
    beforeExit: lifetimes.emitDestroys,
  });
}

const promises = new WeakMap();

function lifeOfPromise(promise) {
  if (!promises.has(promise)) promises.set(promise, newLife(promise, current().id));
  return promises.get(promise);
}

let watchesPromises = false;

function watchPromises() {
  if (watchesPromises) return;
  watchesPromises = true;
  promiseHooks.createHook({
    init(promise, parent) {
      const life = newLife(promise, parent === undefined ? current().id : lifeOfPromise(parent).id);
      promises.set(promise, life);
      emit('init', life.id, 'PROMISE', life.trigger, promise);
      endWhenCollected(life, promise);
    },
    before: (promise) => enter(lifeOfPromise(promise)),
    after(promise) {
      if (current().resource === promise) leave();
    },
    settled(promise) {
      if (promises.has(promise)) emit('promiseResolve', promises.get(promise).id);
    },
  });
}

module.exports = { watchCallbacks, watchPromises };

// navigator.locks: the Web Locks API, across threads.
const { illegalConstructor } = require('internal/errors');
const { validateAbortSignal, validateFunction, validateObject, validateOneOf } = require('internal/validators');
const { exposeInterface } = require('../internal/web_interface.js');

const domException = (message, name) => new (require('../internal/dom_exception.js').DOMException)(message, name);

// By id: { granted, stolen }.
const claims = new Map();
let lastId = 0;
let client;

function readNews() {
  for (const news of client.takeNews()) claims.get(Math.abs(news))?.[news > 0 ? 'granted' : 'stolen']();
}

function openClient() {
  client = binding.newLockClient();
  client.port.onevent = readNews;
  client.port.setReceiving(true);
  client.port.setRef(false);
}

class Lock {
  #name;
  #mode;

  constructor(key, name, mode) {
    if (key !== claims) throw illegalConstructor();
    this.#name = name;
    this.#mode = mode;
  }

  get name() {
    return this.#name;
  }

  get mode() {
    return this.#mode;
  }
}
exposeInterface(Lock);

function checkRequest(name, { mode, ifAvailable, steal, signal }) {
  validateOneOf(mode, 'options.mode', ['exclusive', 'shared']);
  validateAbortSignal(signal, 'options.signal');
  signal?.throwIfAborted();
  const refuse = (message) => {
    throw domException(message, 'NotSupportedError');
  };
  if (name.startsWith('-')) refuse('Lock name may not start with hyphen');
  if (ifAvailable && steal) refuse('ifAvailable and steal are mutually exclusive');
  if (steal && mode === 'shared') refuse('mode: "shared" and steal are mutually exclusive');
  if (signal && (steal || ifAvailable)) refuse('signal cannot be used with steal or ifAvailable');
}

function claim(name, { mode, ifAvailable, steal, signal }, callback) {
  const id = ++lastId;
  if (!client.add(name, id, mode === 'shared', !ifAvailable, steal)) return callback(null);
  return new Promise((resolve, reject) => {
    function release() {
      claims.delete(id);
      client.remove(name, id);
      readNews();
    }
    function abort() {
      reject(signal.reason);
      release();
    }
    async function granted() {
      if (signal) await undefined; // an abort in this same turn still wins
      if (signal?.aborted) return;
      signal?.removeEventListener('abort', abort);
      try {
        resolve(await callback(new Lock(claims, name, mode)));
      } catch (error) {
        reject(error);
      }
      release();
    }
    signal?.addEventListener('abort', abort);
    claims.set(id, { granted, stolen: () => reject(domException('The operation was aborted', 'AbortError')) });
    readNews();
  });
}

class LockManager {
  constructor(key) {
    if (key !== claims) throw illegalConstructor();
  }

  // ([options, ]callback)
  async request(name, ...args) {
    const [given = {}, callback] = args.length > 1 ? args : [undefined, ...args];
    validateFunction(callback, 'callback');
    const { mode = 'exclusive', ifAvailable, steal, signal } = validateObject(given, 'options');
    const options = { mode, ifAvailable, steal, signal };
    checkRequest(`${name}`, options);
    if (!client) openClient();
    return claim(`${name}`, options, callback);
  }

  async query() {
    if (!client) openClient();
    const state = { held: [], pending: [] };
    for (const [name, isShared, isHeld] of client.snapshot()) {
      const clientId = `node-${require('process').pid}-${binding.threadId}`;
      state[isHeld ? 'held' : 'pending'].push({ name, mode: isShared ? 'shared' : 'exclusive', clientId });
    }
    return state;
  }
}
exposeInterface(LockManager);

module.exports = { locks: new LockManager(claims) };

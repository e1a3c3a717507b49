// Preloaded into each runtime by `minijs --diff --order`. Just before one of the
// script's callbacks runs, it writes a record to stdout. It schedules nothing itself.
'use strict';

const { writeSync } = require('node:fs');
const { fileURLToPath } = require('node:url');

// Kept now, since the script may replace them.
const { apply } = Reflect;
const { stringify } = JSON;
const { captureStackTrace } = Error;
const NativeError = Error;

const MARK = '\x00\x1eorder ';
const PROMISE_METHODS = new Set(['then', 'catch', 'finally']);

let running = -1; // the number of the latest callback
let scheduled = 0; // how many it has scheduled

function record(entry) {
  running++;
  scheduled = 0;
  for (;;) {
    try {
      return writeSync(1, `${MARK}${stringify(entry)}\n`);
    } catch (error) {
      if (error.code !== 'EAGAIN') throw error;
    }
  }
}

const counts = new Map();
function entryFor(kind, site) {
  const key = `${kind} ${site.file}:${site.line}`;
  counts.set(key, (counts.get(key) ?? 0) + 1);
  return { kind, ...site, nth: counts.get(key), parent: running, siblings: scheduled++ };
}

function framesBelow(fn) {
  const { prepareStackTrace, stackTraceLimit } = NativeError;
  const holder = {};
  NativeError.prepareStackTrace = (_, frames) => frames;
  NativeError.stackTraceLimit = 6;
  captureStackTrace(holder, fn);
  const frames = holder.stack;
  NativeError.prepareStackTrace = prepareStackTrace;
  NativeError.stackTraceLimit = stackTraceLimit;
  return frames.filter((frame) => !frame.isAsync() && !/^node:.*promise_hooks/.test(frame.getFileName()));
}

// Returns undefined unless the frame is in a file of the script's or of a package's.
function siteOf(frame) {
  let file = frame?.getFileName();
  if (file?.startsWith('file:')) file = fileURLToPath(file);
  return file?.startsWith('/') && file !== __filename ? { file, line: frame.getLineNumber() } : undefined;
}

// Lets `edit` change the arguments of each call that the script itself makes.
// A proxy keeps the function's name, length and promisified form.
const proxies = new Map();
function intercept(owner, name, edit) {
  const original = owner[name];
  if (typeof original !== 'function') return;
  function trap(target, self, args) {
    const site =
      args.some((arg) => typeof arg === 'function') && siteOf(framesBelow(trap).find((f) => f.getFileName()));
    if (site) edit(args, site);
    return apply(target, self, args);
  }
  if (!proxies.has(original)) {
    const proxy = new Proxy(original, { apply: trap });
    proxies.set(original, proxy).set(proxy, proxy);
  }
  Object.defineProperty(owner, name, { value: proxies.get(original), writable: true });
}

function recording(callback, nextEntry) {
  return new Proxy(callback, {
    apply(target, self, args) {
      record(nextEntry());
      return apply(target, self, args);
    },
  });
}

function recordCallbacks(owner, prefix, names, find = 'findLastIndex') {
  for (const name of names) {
    intercept(owner, name, (args, site) => {
      const at = args[find]((arg) => typeof arg === 'function');
      const entry = entryFor(prefix + name, site);
      args[at] = recording(args[at], () => entry);
    });
  }
}

function recordQueues() {
  const timers = ['setTimeout', 'setInterval', 'setImmediate'];
  recordCallbacks(globalThis, '', [...timers, 'queueMicrotask'], 'findIndex');
  recordCallbacks(require('node:timers'), '', timers, 'findIndex');
  recordCallbacks(process, 'process.', ['nextTick'], 'findIndex');
}

function recordRequests() {
  const others = {
    fs: [],
    zlib: [],
    crypto: ['randomBytes', 'randomInt', 'sign', 'verify'],
    dns: ['lookup', 'lookupService', 'resolve', 'resolve4', 'resolve6', 'reverse'],
    child_process: [],
    stream: ['finished', 'pipeline'],
  };
  for (const [id, names] of Object.entries(others)) {
    const api = require(`node:${id}`);
    recordCallbacks(api, `${id}.`, [...names, ...Object.keys(api).filter((name) => `${name}Sync` in api)]);
  }
}

// Streams answer writes that share a callback in one tick, so those share a proxy.
function recordWrites() {
  const writes = new WeakMap();
  const { Duplex, Writable } = require('node:stream');
  for (const { prototype } of [Writable, Duplex, require('node:http').OutgoingMessage]) {
    for (const name of ['write', 'end']) {
      intercept(prototype, name, (args, site) => {
        const callback = args.at(-1);
        // A native callback may be console.log's, whose own frame some engines hide.
        if (typeof callback !== 'function' || `${callback}`.endsWith('[native code] }')) return;
        if (!writes.has(callback)) {
          const entries = [];
          writes.set(callback, { entries, proxy: recording(callback, () => entries.shift()) });
        }
        writes.get(callback).entries.push(entryFor(`stream.${name}`, site));
        args[args.length - 1] = writes.get(callback).proxy;
      });
    }
  }
}

// Listeners are left as they are, since removing one goes by its identity.
function recordListeners() {
  const EventEmitter = require('node:events');
  const [net, http] = [require('node:net'), require('node:http')];
  const entries = new WeakMap();
  const takers = [
    [EventEmitter.prototype, 'on addListener once prependListener prependOnceListener'],
    [require('node:stream').Readable.prototype, 'on addListener'],
    [net.Server.prototype, 'listen close'],
    [net.Socket.prototype, 'connect setTimeout'],
    [http.Server.prototype, 'close'],
    [require('node:fs'), 'watch watchFile'],
    ...[net, http, require('node:https'), require('node:tls')].map((api) => [
      api,
      'createServer createConnection connect request get',
    ]),
  ];
  for (const [owner, names] of takers) {
    for (const name of names.split(' ')) {
      intercept(owner, name, (args, site) => {
        const listener = args.findLast((arg) => typeof arg === 'function');
        entries.set(listener, entryFor('listener', site));
      });
    }
  }
  const { emit, listeners } = EventEmitter.prototype;
  EventEmitter.prototype.emit = new Proxy(emit, {
    apply(target, emitter, args) {
      for (const listener of apply(listeners, emitter, [args[0]])) {
        if (entries.has(listener)) record({ ...entries.get(listener), kind: `'${String(args[0])}' listener` });
      }
      return apply(target, emitter, args);
    },
  });
}

// Each then() or await makes a promise, whose `before` hook marks the reaction.
function recordReactions() {
  const entries = new WeakMap();
  let latestAwait;
  function init(promise, parent) {
    if (parent === undefined) return;
    const frames = framesBelow(init);
    let method;
    while (frames.length > 0 && !frames[0].getFileName() && PROMISE_METHODS.has(frames[0].getFunctionName())) {
      method = frames.shift().getFunctionName();
    }
    const site = siteOf(frames[0]);
    if (site === undefined) return;
    if (method === undefined && parent === latestAwait) {
      // The parent only wraps the awaited value, which was no promise.
      entries.set(promise, entries.get(parent));
      entries.delete(parent);
    } else {
      entries.set(promise, entryFor(method ? `promise.${method}` : 'await', site));
    }
    latestAwait = method ? undefined : promise;
  }
  function before(promise) {
    if (entries.has(promise)) record(entries.get(promise));
    entries.delete(promise);
  }
  require('node:v8').promiseHooks.createHook({ init, before });
}

// Children and workers print to the same place, and are not recorded.
const ownFlag = process.execArgv.findIndex((flag) => flag.endsWith(require('node:path').basename(__filename)));
if (ownFlag >= 0) process.execArgv.splice(ownFlag, 1);
if (require('node:worker_threads').isMainThread) {
  recordReactions();
  recordQueues();
  recordRequests();
  recordWrites();
  recordListeners();
  record({ kind: 'main script', parent: 0 });
}

// The cluster as the primary sees it: it starts workers, and lends them ports.
const EventEmitter = require('events');
const process = require('process');
const { invalidArgValue, notSupported } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { Link } = require('./link.js');
const { Worker } = require('./worker.js');

const [SCHED_NONE, SCHED_RR] = [1, 2];

/** By worker, its Link. */
const links = new WeakMap();
/** By key, the ports that some worker uses. */
const ports = new Map();
/** What cluster.disconnect() calls once no worker is left. */
const whenEmpty = [];
let lastId = 0;
/** cluster.schedulingPolicy, as it was at the first setup. */
let policy;

const cluster = Object.assign(new EventEmitter(), {
  isWorker: false,
  isMaster: true,
  isPrimary: true,
  Worker,
  workers: {},
  settings: {},
  SCHED_NONE,
  SCHED_RR,
  schedulingPolicy: process.env.NODE_CLUSTER_SCHED_POLICY === 'none' ? SCHED_NONE : SCHED_RR,
  setupPrimary,
  setupMaster: setupPrimary,
  fork,
  disconnect,
});

function setupPrimary(options) {
  const defaults = { args: process.argv.slice(2), exec: process.argv[1], execArgv: process.execArgv, silent: false };
  const settings = (cluster.settings = { ...defaults, ...cluster.settings, ...options });
  policy ??= cluster.schedulingPolicy;
  if (policy !== SCHED_NONE && policy !== SCHED_RR) throw invalidArgValue('cluster.schedulingPolicy', policy);
  nextTick(() => cluster.emit('setup', settings));
}

function fork(env) {
  cluster.setupPrimary();
  if (cluster.settings.inspectPort) throw notSupported("cluster's inspectPort setting");
  const id = ++lastId;
  const { exec, args, cwd, execArgv, serialization, silent, stdio, uid, gid } = cluster.settings;
  const options = { cwd, execArgv, serialization, silent, stdio, uid, gid };
  options.env = { ...process.env, ...env, NODE_UNIQUE_ID: String(id) };
  const worker = new Worker({ id, process: require('child_process').fork(exec, args, options) });
  const link = new Link(worker.process, {
    online: () => announce(worker, 'online', 'online'),
    listening: ({ place }) => announce(worker, 'listening', 'listening', { ...place, fd: place.fd }),
    borrow: (request) => lend(worker, request),
    giveBack: ({ key }) => takeBack(link, key),
    leaving(question) {
      worker.exitedAfterDisconnect = true;
      link.answer(question, {});
    },
  });
  links.set(worker, link);
  worker.on('message', (message, handle) => cluster.emit('message', worker, message, handle));
  // A worker stays in cluster.workers until it has both disconnected and exited, in either order.
  worker.process.once('exit', (code, signal) => {
    if (!worker.isConnected()) forget(worker);
    worker.exitedAfterDisconnect ??= false;
    announce(worker, 'dead', 'exit', code, signal);
  });
  worker.process.once('disconnect', () => {
    for (const key of ports.keys()) takeBack(link, key);
    link.abandon();
    if (worker.isDead()) forget(worker);
    worker.exitedAfterDisconnect ??= false;
    announce(worker, 'disconnected', 'disconnect');
  });
  cluster.workers[id] = worker;
  nextTick(() => cluster.emit('fork', worker));
  return worker;
}

function announce(worker, state, event, ...args) {
  worker.state = state;
  worker.emit(event, ...args);
  cluster.emit(event, worker, ...args);
}

function forget(worker) {
  delete cluster.workers[worker.id];
  if (Object.keys(cluster.workers).length === 0) reportEmpty();
}

function reportEmpty() {
  for (const callback of whenEmpty.splice(0)) callback();
}

function lend(worker, request) {
  if (worker.exitedAfterDisconnect) return;
  const link = links.get(worker);
  const { key } = request;
  if (!ports.has(key)) ports.set(key, openPort(request));
  if (ports.get(key).links.has(link)) {
    link.answer(request, { errno: -require('os').constants.errno.EADDRINUSE });
    return;
  }
  ports.get(key).add(link, (errno, reply, handle) => {
    link.answer(request, { errno, ...reply }, handle);
    if (errno !== 0) takeBack(link, key);
  });
}

function openPort(request) {
  const { RoundRobinPort, SharedPort } = require('./ports.js');
  const Port = policy === SCHED_RR && !String(request.addressType).startsWith('udp') ? RoundRobinPort : SharedPort;
  if (request.port >= 0 || request.address.startsWith('\0')) return new Port(request);
  // A socket's path may be only about 100 bytes long.
  const relative = require('path').relative(process.cwd(), request.address);
  return new Port(relative.length < request.address.length ? { ...request, address: relative } : request);
}

function takeBack(link, key) {
  const port = ports.get(key);
  port?.remove(link);
  if (port?.links.size === 0) ports.delete(key);
}

function disconnect(callback) {
  const workers = Object.values(cluster.workers);
  if (workers.length === 0) nextTick(reportEmpty);
  for (const worker of workers) if (worker.isConnected()) worker.disconnect();
  // Only now, so that it waits for a worker to exit.
  if (typeof callback === 'function') whenEmpty.push(callback);
}

Object.assign(Worker.prototype, {
  disconnect() {
    const link = links.get(this);
    this.exitedAfterDisconnect = true;
    link.send({ act: 'disconnect' });
    for (const key of ports.keys()) takeBack(link, key);
    forget(this);
    return this;
  },

  destroy(signal = 'SIGTERM') {
    this.process.kill(signal);
  },
});

module.exports = cluster;

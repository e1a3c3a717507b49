// The cluster as the primary sees it: it starts workers, and lends them ports.
const EventEmitter = require('events');
const process = require('process');
const { invalidArgValue, notSupported } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { Link } = require('./link.js');
const { Worker } = require('./worker.js');

const [SCHED_NONE, SCHED_RR] = [1, 2];

/** By worker. */
const memberships = new WeakMap();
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
  memberships.set(worker, new Membership(worker));
  nextTick(() => cluster.emit('fork', worker));
  return worker;
}

// The state that each event leaves a worker in.
const STATE_AFTER = { online: 'online', listening: 'listening', disconnect: 'disconnected', exit: 'dead' };

/** A worker's place in cluster.workers. It lasts until the worker is dismissed, or has both disconnected and exited. */
class Membership {
  #worker;
  #link;
  /** ports.js, from the worker's first request on. */
  #ports;

  constructor(worker) {
    this.#worker = cluster.workers[worker.id] = worker;
    const link = (this.#link = new Link(worker.process, {
      online: () => this.#announce('online'),
      listening: ({ place }) => this.#announce('listening', { ...place, fd: place.fd }),
      borrow: (request) => {
        if (!worker.exitedAfterDisconnect)
          (this.#ports ??= require('./ports.js')).lend(link, request, policy === SCHED_RR);
      },
      giveBack: ({ key }) => this.#ports.takeBack(link, key),
      leaving(question) {
        worker.exitedAfterDisconnect = true;
        link.answer(question, {});
      },
    }));
    worker.on('message', (...args) => cluster.emit('message', worker, ...args));
    for (const event of ['exit', 'disconnect']) worker.process.once(event, (...args) => this.#lose(event, args));
  }

  dismiss() {
    this.#worker.exitedAfterDisconnect = true;
    this.#link.send({ act: 'disconnect' });
    this.#ports?.takeBackAll(this.#link);
    this.#end();
  }

  #lose(event, args) {
    const worker = this.#worker;
    if (event === 'disconnect') {
      this.#ports?.takeBackAll(this.#link);
      this.#link.abandon();
    }
    if (worker.isDead() && !worker.isConnected()) this.#end();
    worker.exitedAfterDisconnect ??= false;
    this.#announce(event, ...args);
  }

  #end() {
    delete cluster.workers[this.#worker.id];
    if (Object.keys(cluster.workers).length === 0) reportEmpty();
  }

  #announce(event, ...args) {
    this.#worker.state = STATE_AFTER[event];
    this.#worker.emit(event, ...args);
    cluster.emit(event, this.#worker, ...args);
  }
}

function reportEmpty() {
  for (const callback of whenEmpty.splice(0)) callback();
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
    memberships.get(this).dismiss();
    return this;
  },

  destroy(signal = 'SIGTERM') {
    this.process.kill(signal);
  },
});

module.exports = cluster;

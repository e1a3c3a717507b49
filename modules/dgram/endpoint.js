// The local end of a socket's traffic: its handle, how far it has come, and whom it may talk to.
const { errorMonitor } = require('events');
const { errnoError, nodeError } = require('internal/errors');
const { blockedError } = require('../net/shared.js');

const kEndpoint = Symbol('endpoint');

/** The stages of binding, and of connecting. Scripts see the numbers through _bindState. */
const [NOT_STARTED, UNDER_WAY, DONE] = [0, 1, 2];

const FAMILIES = {
  __proto__: null,
  udp4: { number: 4, anywhere: '0.0.0.0', loopback: '127.0.0.1' },
  udp6: { number: 6, anywhere: '::', loopback: '::1' },
};

const bars = (blockList, ip) => blockList?.check(ip, `ipv${require('net').isIP(ip)}`);

class Endpoint {
  /** null once closed. */
  handle = binding.createHandle();
  bindStage = NOT_STARTED;
  connectStage = NOT_STARTED;
  receiving = false;
  /** The actions that wait for a port, if any do. */
  backlog = undefined;
  #keepsAlive = true;

  constructor(socket, settings) {
    this.socket = socket;
    this.settings = settings;
    this.family = FAMILIES[settings.type];
  }

  keepAlive(wanted) {
    this.#keepsAlive = wanted;
    this.handle?.setRef(wanted);
  }

  resolve(host, callback) {
    const lookup = this.settings.lookup ?? require('dns').lookup;
    lookup(host, this.family.number, callback);
  }

  /** Calls back with the address of a peer, or with why it cannot be reached. No host means this machine. */
  findPeer(host, callback) {
    this.resolve(host || this.family.loopback, (failure, ip) => {
      const isBarred = !failure && this.handle && ip && bars(this.settings.sendBlockList, ip);
      callback(isBarred ? blockedError(ip) : failure, ip);
    });
  }

  /** Starts to listen on a bound handle, which may be another than its own. */
  serve(bound) {
    const { socket, settings } = this;
    if (bound !== this.handle) {
      this.handle.close();
      this.handle = bound;
      this.keepAlive(this.#keepsAlive);
    }
    this.bindStage = DONE;
    this.receiving = true;
    bound.recvStart((errno, message, sender) => {
      if (errno !== 0) socket.emit('error', errnoError(errno, 'recvmsg'));
      else if (!bars(settings.receiveBlockList, sender.address)) socket.emit('message', message, sender);
    });
    if (settings.recvBufferSize) socket.setRecvBufferSize(settings.recvBufferSize);
    if (settings.sendBufferSize) socket.setSendBufferSize(settings.sendBufferSize);
    socket.emit('listening');
  }

  /**
   * Tells whether the bind under way succeeded. It listens as a script would, so it takes its turn among the
   * script's listeners, but an error still counts as unhandled.
   */
  watchBind(callback) {
    const watchers = ['listening', errorMonitor].map((event) => [
      event,
      () => {
        for (const watcher of watchers) this.socket.off(...watcher);
        callback(event === 'listening');
      },
    ]);
    for (const watcher of watchers) this.socket.on(...watcher);
  }

  /** Runs action once there is a port, taking any if need be. A failure to bind drops it. */
  withPort(action) {
    if (this.bindStage === NOT_STARTED) this.socket.bind({ port: 0, exclusive: true }, null);
    if (this.bindStage === DONE) action();
    else (this.backlog ??= this.#newBacklog()).push(action);
  }

  #newBacklog() {
    this.watchBind((isBound) => {
      const actions = isBound ? this.backlog : [];
      this.backlog = undefined;
      for (const action of actions) action();
    });
    return [];
  }

  close() {
    this.handle.close();
    this.handle = null;
    this.receiving = false;
  }
}

/** Returns the endpoint of a socket that is not closed. */
function running(socket) {
  const endpoint = socket[kEndpoint];
  if (!endpoint.handle) throw nodeError(Error, 'ERR_SOCKET_DGRAM_NOT_RUNNING', 'Not running');
  return endpoint;
}

module.exports = { DONE, Endpoint, FAMILIES, NOT_STARTED, UNDER_WAY, kEndpoint, running };

// The cluster as a worker sees it: it borrows its ports from the primary.
const EventEmitter = require('events');
const process = require('process');
const { Link } = require('./link.js');
const { Worker } = require('./worker.js');

const cluster = Object.assign(new EventEmitter(), {
  isWorker: true,
  isMaster: false,
  isPrimary: false,
  worker: null,
  Worker,
});

/** By key, { owner, handle } for each port that a server or UDP socket has borrowed. */
const loans = new Map();
/** By place, { next, open }. Every worker's first listen(0) gets one port, and every second one another. */
const turns = new Map();
let link;

/** Runs before the worker's script. */
function joinCluster() {
  const worker = new Worker({ id: Number(process.env.NODE_UNIQUE_ID), state: 'online', process });
  delete process.env.NODE_UNIQUE_ID;
  cluster.worker = worker;
  require('./shared.js').borrow = borrow;
  link = new Link(process, {
    newconn: offer,
    disconnect: () => leave(() => process.connected && process.disconnect()),
  });
  process.once('disconnect', () => {
    worker.emit('disconnect');
    if (!worker.exitedAfterDisconnect) process.exit(0); // the primary has died
  });
  link.send({ act: 'online' });
}

function takeTurn(place) {
  const turn = turns.get(place) ?? { next: 0, open: 0 };
  turns.set(place, turn);
  turn.open++;
  return { number: turn.next++, end: () => --turn.open === 0 && turns.delete(place) };
}

function borrow(owner, request, callback) {
  const { addressType, port, fd } = request;
  const isFile = port < 0 && !request.address.startsWith('\0');
  const address = isFile ? require('path').resolve(request.address) : request.address;
  const place = [address, port, addressType, fd].join(' ');
  const turn = takeTurn(place);
  const key = port === 0 ? `${place} ${turn.number}` : place;

  link.send({ act: 'borrow', ...request, address, key }, undefined, ({ errno, sockname }, shared) => {
    if (errno !== 0) {
      turn.end();
      callback(errno);
      return;
    }
    const handle = shared ?? new Inlet(sockname, address);
    const { close } = handle;
    handle.close = (...args) => {
      handle.close = close;
      loans.delete(key);
      turn.end();
      link.send({ act: 'giveBack', key });
      return close.apply(handle, args);
    };
    loans.set(key, { owner, handle });
    const bound = {};
    handle.getsockname(bound);
    owner.once('listening', () => {
      if (loans.get(key)?.handle !== handle) return;
      cluster.worker.state = 'listening';
      link.send({ act: 'listening', place: { addressType, address: request.address, port: bound.port ?? port, fd } });
    });
    callback(0, handle);
  });
}

/** Stands where a server's handle would, and takes the connections that the primary accepts. */
class Inlet {
  #sockname;
  #hold;
  admit = null;

  constructor(sockname, path) {
    this.#hold = binding.hold(sockname ? `port ${sockname.port}` : path);
    this.#sockname = sockname;
  }

  attach(server, events) {
    this.admit = (connection) => events.connection.call(server, 0, connection);
  }

  listen() {
    return 0;
  }

  getsockname(address) {
    Object.assign(address, this.#sockname);
    return 0;
  }

  ref() {
    this.#hold.setRef(true);
  }

  unref() {
    this.#hold.setRef(false);
  }

  close() {
    this.#hold.close();
  }
}

/** A connection that this worker turns down goes to another. */
function offer(message, connection) {
  const { owner, handle } = loans.get(message.key) ?? {};
  const isFull = owner?._connections >= (owner?.maxConnections ?? Infinity) && !owner.dropMaxConnection;
  const accepted = Boolean(connection && handle?.admit) && !isFull;
  link.answer(message, { accepted });
  if (accepted) handle.admit(connection);
  else connection?.close();
}

/** Closes all that was borrowed, and calls back once its connections have ended. */
function leave(callback) {
  cluster.worker.exitedAfterDisconnect = true;
  let open = loans.size + 1;
  const closed = () => --open === 0 && callback();
  for (const { owner } of [...loans.values()]) owner.close(closed);
  closed();
}

/** Tells the primary first, so that it sets exitedAfterDisconnect. */
const hangUp = () => link.send({ act: 'leaving' }, undefined, () => process.connected && process.disconnect());

Object.assign(Worker.prototype, {
  disconnect() {
    if (this.state === 'disconnecting' || this.state === 'destroying') return this;
    this.state = 'disconnecting';
    leave(hangUp);
    return this;
  },

  destroy() {
    if (this.state === 'destroying') return;
    this.exitedAfterDisconnect = true;
    if (!this.isConnected()) process.exit(0);
    this.state = 'destroying';
    process.once('disconnect', () => process.exit(0));
    hangUp();
  },
});

module.exports = { cluster, joinCluster };

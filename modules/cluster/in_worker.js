// The cluster as a worker sees it: it borrows its ports from the primary.
const EventEmitter = require('events');
const process = require('process');
const { Link } = require('./link.js');
const { Loan, granted } = require('./loans.js');
const { Worker } = require('./worker.js');

const cluster = Object.assign(new EventEmitter(), {
  isWorker: true,
  isMaster: false,
  isPrimary: false,
  worker: null,
  Worker,
});

let link;

/** Runs before the worker's script. */
function joinCluster() {
  const worker = new Worker({ id: Number(process.env.NODE_UNIQUE_ID), state: 'online', process });
  delete process.env.NODE_UNIQUE_ID;
  cluster.worker = worker;
  require('./shared.js').borrow = borrow;
  link = new Link(process, {
    newconn: consider,
    disconnect: () => leave(() => process.connected && process.disconnect()),
  });
  process.once('disconnect', () => {
    worker.emit('disconnect');
    if (!worker.exitedAfterDisconnect) process.exit(0); // the primary has died
  });
  link.send({ act: 'online' });
}

function borrow(owner, request, callback) {
  new Loan(link, owner, request).ask(callback, (place) => {
    cluster.worker.state = 'listening';
    link.send({ act: 'listening', place });
  });
}

/** A connection that this worker turns down goes to another. */
function consider(offer, connection) {
  const taker = connection && granted().find((loan) => loan.key === offer.key && loan.hasRoom);
  link.answer(offer, { accepted: Boolean(taker) });
  if (taker) taker.handle.admit(connection);
  else connection?.close();
}

/** Closes all that was borrowed, and calls back once its connections have ended. */
function leave(callback) {
  cluster.worker.exitedAfterDisconnect = true;
  const closing = new Set(granted());
  if (closing.size === 0) callback();
  for (const loan of [...closing]) loan.owner.close(() => closing.delete(loan) && closing.size === 0 && callback());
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

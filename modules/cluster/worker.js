// cluster.Worker: one end of the tie between the primary and a worker. Each side adds its own methods.
const EventEmitter = require('events');
const { inherit } = require('internal/runtime');

function Worker(options) {
  if (!(this instanceof Worker)) return new Worker(options);
  EventEmitter.call(this);
  const { id, state, process } = Object(options);
  this.exitedAfterDisconnect = undefined;
  this.state = state || 'none';
  this.id = id | 0;
  if (!process) return;
  this.process = process;
  for (const event of ['error', 'message']) process.on(event, (...args) => this.emit(event, ...args));
}
inherit(Worker, EventEmitter);

Object.assign(Worker.prototype, {
  kill(signal) {
    this.destroy(signal);
  },

  send(...args) {
    return this.process.send(...args);
  },

  isDead() {
    return (this.process.exitCode ?? this.process.signalCode ?? null) !== null;
  },

  isConnected() {
    return this.process.connected;
  },
});

module.exports = { Worker };

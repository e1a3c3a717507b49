// A Readable's pipe() and unpipe().
const { nextTick } = require('internal/runtime');
const { Subscriptions } = require('../internal/subscriptions.js');
const { fail } = require('./lifecycle.js');

// The standard streams stay open after a source ends. Asking `process` for them would open them.
const shouldEnd = (destination, options) => options?.end !== false && destination._isStdio !== true;

// One source's connection to one destination. The source is paused while any of its destinations is full.
class Pipe extends Subscriptions {
  #isOpen = true;
  #hearsDrain = false;

  constructor(source, destination) {
    super();
    this.source = source;
    this.destination = destination;
  }

  open(ends) {
    const { source, destination } = this;
    const state = source._readableState;
    const unpipe = () => this.#isOpen && source.unpipe(destination);
    const onEnd = ends ? () => destination.end() : () => source.unpipe(destination);
    const onError = (error) => this.#passOn(error, onError);
    state.addPipe(destination);
    if (state.endEmitted) nextTick(onEnd);
    else this.once(source, 'end', onEnd);
    this.on(destination, 'unpipe', (from, claim) => from === source && this.#close(claim));
    this.on(source, 'data', (chunk) => this.#write(chunk));
    this.first(destination, 'error', onError);
    this.once(destination, 'close', unpipe);
    this.once(destination, 'finish', unpipe);
    destination.emit('pipe', source);
    if (destination.writableNeedDrain === true) this.#block();
    else if (!state.flowing) source.resume();
  }

  #write(chunk) {
    try {
      // The write itself may unpipe the destination, and then no 'drain' would resume the source.
      if (this.destination.write(chunk) === false) this.#block();
    } catch (error) {
      this.destination.destroy(error);
    }
  }

  #block() {
    if (this.#isOpen) {
      this.source._readableState.awaitDrain(this.destination);
      this.source.pause();
    }
    if (!this.#hearsDrain) this.on(this.destination, 'drain', () => this.#unblock());
    this.#hearsDrain = true;
  }

  #unblock() {
    const state = this.source._readableState;
    if (state.noteDrain(this.destination) && state.dataListening) this.source.resume();
  }

  // Listening for an error must not swallow it when nobody else listens.
  #passOn(error, listener) {
    const { source, destination } = this;
    source.unpipe(destination);
    destination.removeListener('error', listener);
    if (destination.listenerCount?.('error') !== 0) return;
    const { errorEmitted = true } = destination._writableState ?? destination._readableState ?? {};
    if (errorEmitted) destination.emit('error', error);
    else fail(destination, error);
  }

  // Of several pipes between the same two streams, the first to claim an 'unpipe' closes.
  #close(claim) {
    if (claim?.hasUnpiped !== false) return;
    claim.hasUnpiped = true;
    this.#isOpen = false;
    this.cancel();
    const mayBlock = this.#hearsDrain && (this.destination._writableState?.needDrain ?? true);
    if (mayBlock && this.source._readableState.awaitDrainWriters) this.#unblock();
  }
}

function pipe(source, destination, options) {
  new Pipe(source, destination).open(shouldEnd(destination, options));
  return destination;
}

// Without a destination, unpipes them all.
function unpipe(source, destination) {
  const state = source._readableState;
  const removed = state.removePipes(destination);
  if (removed.length > 0 && state.pipes.length === 0) source.pause();
  for (const each of removed) each.emit('unpipe', source, { hasUnpiped: false });
}

module.exports = { pipe, unpipe, shouldEnd };

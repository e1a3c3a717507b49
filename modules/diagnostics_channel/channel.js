// Channel, and the one of each name.
const { invalidArgType } = require('internal/errors');
const { nextTick } = require('internal/runtime');
const { validateFunction } = require('internal/validators');
const subscribed = require('./shared.js');

const channels = new Map();

// A subscriber's fault must not reach the publisher.
function throwLater(error) {
  nextTick(() => {
    throw error;
  });
}

class Channel {
  // Replaced, never changed, so that publishing is safe from its subscribers.
  #subscribers = [];
  #stores = new Map();

  constructor(name) {
    this.name = name;
    channels.set(name, this);
  }

  get hasSubscribers() {
    return this.#subscribers.length > 0 || this.#stores.size > 0;
  }

  subscribe(subscriber) {
    validateFunction(subscriber, 'subscription');
    subscribed[this.name] = this;
    this.#subscribers = [...this.#subscribers, subscriber];
  }

  unsubscribe(subscriber) {
    const at = this.#subscribers.indexOf(subscriber);
    if (at >= 0) this.#subscribers = this.#subscribers.toSpliced(at, 1);
    return at >= 0;
  }

  bindStore(store, transform = (data) => data) {
    this.#stores.set(store, transform);
  }

  unbindStore(store) {
    return this.#stores.delete(store);
  }

  publish(data) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(data, this.name);
      } catch (error) {
        throwLater(error);
      }
    }
  }

  runStores(data, fn, thisArg, ...args) {
    const unentered = [...this.#stores];
    const proceed = () => {
      const entry = nextEntry(unentered, data);
      if (entry) return entry.store.run(entry.value, proceed);
      this.publish(data);
      return Reflect.apply(fn, thisArg, args);
    };
    return proceed();
  }
}

/** Takes the latest bound store off the list, with its value for data. One whose transform throws is passed over. */
function nextEntry(bindings, data) {
  while (bindings.length > 0) {
    const [store, transform] = bindings.pop();
    try {
      return { store, value: transform(data) };
    } catch (error) {
      throwLater(error);
    }
  }
  return null;
}

function channel(name) {
  if (typeof name !== 'string' && typeof name !== 'symbol') throw invalidArgType('channel', ['string', 'symbol'], name);
  return channels.get(name) ?? new Channel(name);
}

module.exports = { Channel, channel, channels };

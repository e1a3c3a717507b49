// PerformanceObserver.
const { illegalConstructor, invalidArgType, invalidArgValue, missingArgs } = require('internal/errors');
const { validateFunction, validateObject } = require('internal/validators');
const { internal, select, timeline } = require('./entry.js');

const supportedEntryTypes = ['dns', 'function', 'http', 'mark', 'measure', 'net', 'resource'];
const subscriptions = new Map(); // by observer
const awaitingDelivery = new Set();

class PerformanceObserverEntryList {
  #entries;

  constructor(key, entries) {
    if (key !== internal) throw illegalConstructor();
    this.#entries = entries;
  }

  getEntries() {
    return select(this.#entries);
  }

  getEntriesByType(type) {
    if (arguments.length === 0) throw missingArgs('type');
    return select(this.#entries, undefined, `${type}`);
  }

  getEntriesByName(name, type) {
    if (arguments.length === 0) throw missingArgs('name');
    return select(this.#entries, `${name}`, type ?? undefined);
  }
}

class PerformanceObserver {
  #subscription;

  constructor(callback) {
    validateFunction(callback, 'callback');
    const deliver = () => callback.call(this, new PerformanceObserverEntryList(internal, this.takeRecords()), this);
    this.#subscription = { deliver, types: new Set(), entries: [], usesList: undefined };
  }

  static get supportedEntryTypes() {
    return Object.freeze(supportedEntryTypes.toSorted());
  }

  observe(options = {}) {
    validateObject(options, 'options');
    const { entryTypes, type, buffered } = options;
    if (entryTypes === undefined && type === undefined) throw missingArgs('options.entryTypes', 'options.type');
    if (entryTypes != null && type != null) {
      throw invalidArgValue(
        'options.entryTypes',
        entryTypes,
        'options.entryTypes can not set with options.type together',
      );
    }
    const subscription = this.#subscription;
    const usesList = entryTypes !== undefined;
    if (usesList !== (subscription.usesList ??= usesList)) {
      const { DOMException } = require('../internal/dom_exception.js');
      const message = `PerformanceObserver can not change to ${usesList ? 'multiple' : 'single'} observation${usesList ? 's' : ''}`;
      throw new DOMException(message, 'InvalidModificationError');
    }
    if (usesList && !Array.isArray(entryTypes)) throw invalidArgType('options.entryTypes', 'string[]', entryTypes);

    subscription.types = new Set(usesList ? entryTypes : [...subscription.types, type]);
    subscriptions.set(this, subscription);
    for (const type of ['dns', 'http', 'net']) if (subscription.types.has(type)) require('./network.js').collect(type);
    if (!usesList && buffered) for (const entry of timeline[type] ?? []) offer(subscription, entry);
  }

  disconnect() {
    subscriptions.delete(this);
    awaitingDelivery.delete(this.#subscription);
    Object.assign(this.#subscription, { types: new Set(), entries: [], usesList: undefined });
  }

  takeRecords() {
    return this.#subscription.entries.splice(0);
  }
}

// The browser's loop replaces this.
const delivery = { defer: (callback) => require('timers').setImmediate(callback) };

for (const Class of [PerformanceObserver, PerformanceObserverEntryList]) {
  Object.defineProperty(Class.prototype, Symbol.toStringTag, { value: Class.name, configurable: true });
}

let deliveryScheduled = false;

function offer(subscription, entry) {
  subscription.entries.push(entry);
  awaitingDelivery.add(subscription);
  if (deliveryScheduled) return;
  deliveryScheduled = true;
  delivery.defer(function deliverEntries() {
    deliveryScheduled = false;
    const batch = [...awaitingDelivery];
    awaitingDelivery.clear();
    for (const { deliver } of batch) deliver();
  });
}

// Tells the observers of its type about an entry.
function publish(entry) {
  if (subscriptions.size === 0) return entry;
  for (const subscription of subscriptions.values()) {
    if (subscription.types.has(entry.entryType)) offer(subscription, entry);
  }
  return entry;
}

module.exports = { PerformanceObserver, PerformanceObserverEntryList, delivery, publish, supportedEntryTypes };

// TracingChannel: the five channels that follow one operation.
const { invalidArgType } = require('internal/errors');
const { validateFunction } = require('internal/validators');
const { Channel, channel } = require('./channel.js');

const events = ['start', 'end', 'asyncStart', 'asyncEnd', 'error'];

function channelFor(nameOrChannels, event) {
  if (typeof nameOrChannels === 'string') return channel(`tracing:${nameOrChannels}:${event}`);
  if (typeof nameOrChannels !== 'object' || nameOrChannels === null) {
    throw invalidArgType('nameOrChannels', ['string', 'object', 'TracingChannel'], nameOrChannels);
  }
  const given = nameOrChannels[event];
  if (!(given instanceof Channel)) throw invalidArgType(`nameOrChannels.${event}`, 'Channel', given);
  return given;
}

class TracingChannel {
  constructor(nameOrChannels) {
    for (const event of events) Object.defineProperty(this, event, { value: channelFor(nameOrChannels, event) });
  }

  get hasSubscribers() {
    return events.some((event) => this[event].hasSubscribers);
  }

  subscribe(handlers) {
    for (const event of events) if (handlers[event]) this[event].subscribe(handlers[event]);
  }

  unsubscribe(handlers) {
    const found = events.map((event) => !handlers[event] || this[event].unsubscribe(handlers[event]));
    return !found.includes(false);
  }

  traceSync(fn, context = {}, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    return this.#trace(context, () => (context.result = Reflect.apply(fn, thisArg, args)));
  }

  tracePromise(fn, context = {}, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    const settle = () => {
      this.asyncStart.publish(context);
      this.asyncEnd.publish(context);
    };
    const onResult = (result) => {
      context.result = result;
      settle();
      return result;
    };
    const onError = (error) => {
      this.#fail(context, error);
      settle();
      return Promise.reject(error);
    };
    return this.#trace(context, () => Promise.resolve(Reflect.apply(fn, thisArg, args)).then(onResult, onError));
  }

  traceCallback(fn, position = -1, context = {}, thisArg, ...args) {
    if (!this.hasSubscribers) return Reflect.apply(fn, thisArg, args);
    const callback = validateFunction(args.at(position), 'callback');
    const tracing = this;
    args.splice(position, 1, function (...results) {
      if (results[0]) tracing.#fail(context, results[0]);
      else context.result = results[1];
      return tracing.asyncStart.runStores(context, () => {
        try {
          return Reflect.apply(callback, this, results);
        } finally {
          tracing.asyncEnd.publish(context);
        }
      });
    });
    return this.#trace(context, () => Reflect.apply(fn, thisArg, args));
  }

  #trace(context, body) {
    return this.start.runStores(context, () => {
      try {
        return body();
      } catch (error) {
        this.#fail(context, error);
        throw error;
      } finally {
        this.end.publish(context);
      }
    });
  }

  #fail(context, error) {
    context.error = error;
    this.error.publish(context);
  }
}

module.exports = { TracingChannel };

// TracingChannel: the five channels that follow one operation.
const { invalidArgType } = require('internal/errors');
const { validateFunction } = require('internal/validators');
const { Channel, channel } = require('./channel.js');
const { Span } = require('./span.js');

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
    const span = this.#spanFor(context);
    const call = () => Reflect.apply(fn, thisArg, args);
    return span ? span.begin(() => span.returned(call())) : call();
  }

  tracePromise(fn, context = {}, thisArg, ...args) {
    const span = this.#spanFor(context);
    const call = () => Reflect.apply(fn, thisArg, args);
    return span ? span.begin(() => span.follow(call())) : call();
  }

  traceCallback(fn, position = -1, context = {}, thisArg, ...args) {
    const span = this.#spanFor(context);
    const call = () => Reflect.apply(fn, thisArg, args);
    if (span) args.splice(position, 1, span.wrap(validateFunction(args.at(position), 'callback')));
    return span ? span.begin(call) : call();
  }

  #spanFor(context) {
    return this.hasSubscribers ? new Span(this, context) : null;
  }
}

module.exports = { TracingChannel };

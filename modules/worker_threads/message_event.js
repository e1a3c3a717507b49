// MessageEvent.
const { Event } = require('../events/shared.js');

const show = (value) => require('internal/inspect').inspect(value);

function checkPort(value, name) {
  if (value?.[binding.kHandle]) return value;
  throw new TypeError(
    `MessageEvent constructor: Expected eventInitDict.${name} ("${show(value)}") to be an instance of MessagePort.`,
  );
}

function checkPorts(ports) {
  if (typeof ports?.[Symbol.iterator] !== 'function') {
    throw new TypeError(`MessageEvent constructor: eventInitDict.ports (${show(ports)}) is not iterable.`);
  }
  return Array.from(ports, (port, index) => checkPort(port, `ports[${index}]`));
}

const NO_FIELDS = { data: null, origin: '', lastEventId: '', source: null, ports: undefined };

function fieldsOf({ data = null, origin = '', lastEventId = '', source = null, ports = [] }) {
  if (source !== null) checkPort(source, 'source');
  return { data, origin: `${origin}`, lastEventId: `${lastEventId}`, source, ports: checkPorts(ports) };
}

let setFields;

class MessageEvent extends Event {
  #fields = NO_FIELDS;

  static {
    setFields = (event, fields) => (event.#fields = fields);
  }

  constructor(type, init = undefined) {
    if (arguments.length === 0) throw new TypeError('MessageEvent constructor: 1 argument required, but 0 found.');
    super(type, init ?? undefined);
    if (init !== undefined && init !== null) this.#fields = fieldsOf(init);
  }

  get data() {
    return this.#fields.data;
  }

  get origin() {
    return this.#fields.origin;
  }

  get lastEventId() {
    return this.#fields.lastEventId;
  }

  get source() {
    return this.#fields.source;
  }

  get ports() {
    return Object.freeze(this.#fields.ports ?? []);
  }
}

for (const name of Object.keys(NO_FIELDS)) Object.defineProperty(MessageEvent.prototype, name, { enumerable: true });
Object.defineProperty(MessageEvent.prototype, Symbol.toStringTag, { value: 'MessageEvent', configurable: true });

// The event for what a port received. Unlike the constructor, it keeps data that is undefined.
function receivedEvent(type, data, ports) {
  const event = new MessageEvent(type);
  setFields(event, { data, origin: '', lastEventId: '', source: null, ports });
  return event;
}

module.exports = { MessageEvent, receivedEvent };

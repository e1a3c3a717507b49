// The events with which a WebSocket ends.
const { Event } = require('../events/shared.js');
const { exposeInterface } = require('../internal/web_interface.js');
const { needArguments, toDictionary } = require('../internal/web_idl.js');

class CloseEvent extends Event {
  #wasClean;
  #code;
  #reason;

  constructor(type, init = undefined) {
    needArguments(arguments, 1, 'CloseEvent constructor');
    const { wasClean, code, reason = '' } = toDictionary(init, 'CloseEvent constructor');
    super(type, init);
    this.#wasClean = Boolean(wasClean);
    this.#code = code & 0xffff;
    this.#reason = `${reason}`;
  }

  get wasClean() {
    return this.#wasClean;
  }

  get code() {
    return this.#code;
  }

  get reason() {
    return this.#reason;
  }
}
exposeInterface(CloseEvent);

class ErrorEvent extends Event {
  #error;

  constructor(error) {
    super('error');
    this.#error = error;
  }

  get message() {
    return this.#error.message;
  }

  get error() {
    return this.#error;
  }
}
exposeInterface(ErrorEvent);

module.exports = { CloseEvent, ErrorEvent };

// The web's Worker, on the threads and ports of worker_threads.
const { notSupported } = require('internal/errors');
const { URL } = require('url');
const { EventTarget, defineEventHandler } = require('../events/shared.js');
const { newThread } = require('../worker_threads/shared.js');
const { ErrorEvent } = require('./events.js');
const globalScope = require('./global_scope.js');
const { MessageChannel, forward } = require('./ports.js');

class Worker extends EventTarget {
  #thread = null;
  #port;

  constructor(address, { type, name = '' } = {}) {
    super();
    if (type !== 'module') throw notSupported("A Worker without { type: 'module' }");
    const url = new URL(address, binding.baseURL);
    if (url.protocol !== 'file:' && url.protocol !== 'data:') throw notSupported(`A Worker from a ${url.protocol} URL`);

    const thread = (this.#thread = newThread());
    thread.onevent = (event, value) => {
      if (event === 'failed') this.#onError({ message: value.message }, value);
      if (event === 'exit') binding.forgetWorker(thread.id);
    };
    const [messages, errors] = [new MessageChannel(), new MessageChannel()];
    const data = { messages: messages.port2, errors: errors.port2, name: `${name}`, url: url.href };
    binding.expectWorker(thread.id);
    thread.start({ url: url.href }, data, [data.messages, data.errors]);
    thread.setRef(false);

    this.#port = messages.port1;
    forward(this.#port, this, () => this.#thread !== null);
    errors.port1.onmessage = ({ data: { place, printed } }) => this.#onError(place, printed);
  }

  #onError(place, printed) {
    const event = new ErrorEvent('error', { ...place, error: null, cancelable: true });
    if (this.#thread && this.dispatchEvent(event)) globalScope.escalate(place, printed);
  }

  postMessage(...args) {
    this.#port.postMessage(...args);
  }

  terminate() {
    this.#thread?.stop();
    this.#thread = null;
  }
}

for (const type of ['message', 'messageerror', 'error']) defineEventHandler(Worker.prototype, type);

module.exports = { Worker };

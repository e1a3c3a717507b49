// Signals that can go to another thread. The copy there follows the original through a message channel.
const { invalidArgType } = require('internal/errors');
const { AbortController, AbortSignal } = require('./abort.js');
const { onAbort } = require('./listeners.js');

function transfer() {
  const destination = { file: 'events/abort_transfer.js', revive: 'revive' };
  if (this.aborted) return { ...destination, data: { reason: this.reason } };
  const { port1, port2 } = new (require('worker_threads').MessageChannel)();
  onAbort(this, () => {
    port1.postMessage(this.reason);
    port1.close();
  });
  return { ...destination, data: { port: port2 }, transfer: [port2] };
}

function revive({ port, reason }) {
  const controller = transferableAbortController();
  if (port) port.once('message', (sent) => controller.abort(sent)).unref();
  else controller.abort(reason);
  return controller.signal;
}

function transferableAbortSignal(signal) {
  if (!(signal instanceof AbortSignal)) throw invalidArgType('signal', 'AbortSignal', signal);
  return Object.defineProperty(signal, Symbol.for('minijs.transfer'), { value: transfer });
}

function transferableAbortController() {
  const controller = new AbortController();
  transferableAbortSignal(controller.signal);
  return controller;
}

module.exports = { revive, transferableAbortController, transferableAbortSignal };

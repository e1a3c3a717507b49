// Gives ports the web's rules: only start() or onmessage starts one, and none holds the loop.
const { kListenersChanged } = require('../events/shared.js');
const { MessageChannel, MessagePort } = require('../worker_threads/shared.js');

const { prototype } = MessagePort;
const onmessage = Object.getOwnPropertyDescriptor(prototype, 'onmessage');

prototype[kListenersChanged] = () => {};
for (const name of ['ref', 'unref', 'hasRef']) delete prototype[name];
Object.defineProperty(prototype, 'onmessage', {
  set(handler) {
    onmessage.set.call(this, handler);
    this.start();
  },
});

// Starts a port, and makes its messages events of another target.
function forward(port, target, isOpen = () => true) {
  const { receivedEvent } = require('../worker_threads/shared.js');
  for (const type of ['message', 'messageerror']) {
    port.addEventListener(
      type,
      ({ data, ports }) => isOpen() && target.dispatchEvent(receivedEvent(type, data, ports)),
    );
  }
  port.start();
}

module.exports = { MessageChannel, MessagePort, forward };

// Messages wait for a listener and travel with a transferred port. Closing either end closes both.
const { BroadcastChannel, MessageChannel, receiveMessageOnPort } = require('node:worker_threads');

const carrier = new MessageChannel();
const cargo = new MessageChannel();
for (const text of ['first', 'second', undefined]) cargo.port1.postMessage(text);
console.log(receiveMessageOnPort(cargo.port2), carrier.port2.hasRef());
carrier.port1.postMessage({ port: cargo.port2 }, [cargo.port2]);
carrier.port2.onmessage = ({ data, ports, target }) => {
  console.log(ports[0] === data.port, target === carrier.port2, target.hasRef());
  data.port.on('message', (text) => console.log('received', text)).on('close', broadcast);
  cargo.port1.close();
  carrier.port1.close();
};

function broadcast() {
  const [sender, ...listeners] = ['news', 'news', 'news'].map((name) => new BroadcastChannel(name));
  for (const listener of listeners) {
    listener.onmessage = ({ data }) => {
      console.log('own copy', data[0]++);
      listener.close();
    };
  }
  sender.postMessage(new Uint8Array([7]));
  sender.close();
}

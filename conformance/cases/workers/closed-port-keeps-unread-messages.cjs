// A port whose other end closed long ago still delivers what was waiting, and then closes.
const { MessageChannel, receiveMessageOnPort } = require('node:worker_threads');
const { port1, port2 } = new MessageChannel();
for (const message of ['first', 'second']) port1.postMessage(message);
port1.close();
setTimeout(() => {
  console.log(receiveMessageOnPort(port2));
  setTimeout(() => port2.on('message', console.log).on('close', () => console.log('closed')), 10);
}, 10);

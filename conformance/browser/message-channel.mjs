const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('message', data.n);
  queueMicrotask(() => console.log('microtask', data.n));
  if (data.n === 2) setTimeout(() => console.log('done'));
};
const message = { n: 1 };
port2.postMessage(message);
message.n++;
port2.postMessage(message);
await null;
console.log('no message is a microtask');

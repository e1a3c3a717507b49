const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', ({ data }) => console.log(data));
port2.postMessage('done');
setTimeout(() => {
  console.log('start');
  port1.start();
}, 20);

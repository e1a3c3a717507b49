const worker = new Worker('./fixtures/echo.mjs', { type: 'module' });
const { port1, port2 } = new MessageChannel();
const bytes = new ArrayBuffer(8);
worker.postMessage(bytes, [bytes, port2]);
console.log('left here:', bytes.byteLength);
port1.onmessage = ({ data }) => {
  console.log(data);
  worker.onmessage = () => console.log('a message after terminate()');
  worker.postMessage('too late');
  worker.terminate();
  setTimeout(() => console.log('done'), 30);
};

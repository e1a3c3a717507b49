const { port1, port2 } = new MessageChannel();
for (const name of ['a', 'b']) {
  port1.addEventListener('message', ({ data }) => {
    console.log(data, 'listener', name);
    queueMicrotask(() => console.log(data, 'microtask', name));
  });
}
// Here the script is still on the stack when the first listener returns.
port1.dispatchEvent(new MessageEvent('message', { data: 'dispatched:' }));
port1.onmessage = () => setTimeout(() => console.log('done'));
port2.postMessage('posted:');

// Ports are served in the order of their creation, and an answer to a later port comes in the same poll.
const { receiveMessageOnPort } = require('worker_threads');
const { log, say, scene, watch, within } = require('../ordering/fixtures/ruler.cjs');

const channel = (name) => {
  const { port1, port2 } = new MessageChannel();
  return [watch(`${name}1`, port1, 'message close').unref() ?? port1, watch(`${name}2`, port2, 'message close').unref() ?? port2];
};
scene('creation order', () => { const [[a1, a2], [b1, b2]] = [channel('a'), channel('b')]; for (const port of [b1, b2, a1, a2]) port.postMessage(0); });
scene('ping-pong', () => { const ports = channel('a'); for (const port of ports) port.on('message', (n) => n < 4 && port.postMessage(n + 1)); ports[1].postMessage(0); });
scene('post to self while receiving', () => { const [a1, a2] = channel('a'); a1.on('message', (n) => n < 2 && a2.postMessage(n + 1)); a2.postMessage(0); });
scene('sender closes', () => { const [a1] = channel('a'); a1.postMessage(1); a1.close(); a1.postMessage(2); });
scene('receiver closes', () => { const [a1, a2] = channel('a'); a2.on('message', () => a2.close()); a1.postMessage(1); a1.postMessage(2); });
scene('taken synchronously', () => { const [a1, a2] = channel('a'); a1.postMessage(1); a1.postMessage(2); log(receiveMessageOnPort(a2).message); });
scene('transferred', () => { const [[a1], [b1]] = [channel('a'), channel('b')]; a1.postMessage(b1, [b1]); });
scene('context', () => { const { port1, port2 } = within('made', () => new MessageChannel()); within('listened', () => port1.once('message', say('message')).once('close', say('close'))); within('posted', () => port2.postMessage(1)); within('closed', () => port2.close()); });
scene('broadcast', () => {
  const channels = [...'abc'].map((name) => Object.assign(new BroadcastChannel('x').unref(), { onmessage: ({ data }) => log(name, data) }));
  channels[2].postMessage(1);
  channels[0].postMessage(2);
});

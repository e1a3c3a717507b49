const net = require('node:net');

const log = { client: [], accepted: [] };
const watch = (name, socket) => {
  for (const event of ['connectionAttempt', 'connect', 'ready', 'data', 'end', 'finish', 'close']) {
    socket.on(event, () => log[name].push(`${event}:${socket.readyState}`));
  }
};
const server = net.createServer((socket) => {
  watch('accepted', socket);
  socket.once('data', (chunk) => socket.write(chunk));
  socket.on('close', () => server.close(() => console.log(socket.bytesRead, socket.bytesWritten)));
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  watch('client', client);
  client.write('héllo');
  console.log(client.pending, client.connecting, client.bytesWritten, client.remoteAddress);
  client.once('data', () => {
    console.log(client.remoteFamily, client.remoteAddress, client.remotePort === server.address().port, client.localAddress);
    client.end();
  });
});
process.on('exit', () => console.log(log));

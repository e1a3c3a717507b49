const { fork } = require('node:child_process');
const dgram = require('node:dgram');

if (process.argv[2] === 'child') {
  process.once('message', (_, socket) => {
    socket.once('message', (message) => {
      console.log('the child got', String(message), socket instanceof dgram.Socket);
      socket.close();
    });
    process.send('ready');
  });
} else {
  const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
    const { port } = socket.address();
    const child = fork(__filename, ['child']).on('exit', (code) => console.log('exit', code));
    child.send('take this', socket);
    child.once('message', () => {
      socket.close();
      const sender = dgram.createSocket('udp4');
      sender.send('a datagram', port, '127.0.0.1', () => sender.close());
    });
  });
}

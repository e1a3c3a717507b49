// nock 15 and msw 3 answer in a server's place through these private members.
const net = require('node:net');

const socket = new net.Socket();
socket._writeGeneric = (_isList, data, _encoding, done) => {
  socket._unrefTimer();
  socket.push(`echo ${data}`);
  done();
};
socket.once('connectionAttempt', () => {
  const handle = socket._handle;
  console.log(['connect', 'connect6', 'getpeername', 'shutdown', 'writeBuffer'].map((name) => typeof handle[name]));
  handle.readStart = () => 0;
  handle.connect = (request) => void setImmediate(() => request.oncomplete(0, handle, request, true, true));
});
socket.connect(2, '127.0.0.1', () => socket.write('hello'));
socket.on('data', (data) => {
  console.log(`${data}`);
  socket.destroy();
});
socket.on('close', (hadError) => console.log('closed', hadError));

// What getActiveResourcesInfo() lists: a request stays until its callback has returned, a handle until it has closed.
const fs = require('fs');
const net = require('net');
const list = (label) => () => console.log(label, process.getActiveResourcesInfo().filter((type) => type !== 'PipeWrap').join());
const steps = [
  () => fs.stat('.', list('in stat')),
  () => fs.promises.stat('.').then(list('after stat')),
  () => require('crypto').pbkdf2('a', 'b', 1, 1, 'sha1', list('in pbkdf2')),
  () => require('dns').lookup('localhost', list('in lookup')),
  () => require('child_process').spawn('true', { stdio: 'ignore' }).on('exit', list('in exit')),
  () => new MessageChannel().port1.on('message', () => {}).close(list('port closed')),
  () => {
    const server = net.createServer((socket) => socket.resume().on('close', () => server.close(list('server closed'))));
    server.listen(0, '127.0.0.1', () => {
      net.connect(server.address().port, '127.0.0.1').on('connect', list('connected')).end(list('ended'));
    });
  },
];
process.on('beforeExit', () => {
  steps.shift()?.();
  list('started')();
});

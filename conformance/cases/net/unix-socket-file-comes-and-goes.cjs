const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');

const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'net '));
const file = path.join(directory, 'café.sock');
const server = net.createServer((socket) => socket.end('hello')).listen(file);
console.log(server.address() === file, fs.statSync(file).isSocket());
const client = net.connect(file).on('data', (chunk) => console.log(String(chunk), client.address(), client.remoteAddress));
client.on('close', () => {
  server.close();
  console.log(fs.existsSync(file));
  fs.rmdirSync(directory);
});

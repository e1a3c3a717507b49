// Patches are made before http is loaded, as monitoring agents make them.
const { execFileSync } = require('node:child_process');
const net = require('node:net');
const { Duplex } = require('node:stream');

const OWNERS = { write: net.Socket, _writev: net.Socket, cork: Duplex, uncork: Duplex, setTimeout: net.Socket };
const [, , method] = process.argv;

if (!method) {
  for (const name of Object.keys(OWNERS)) {
    console.log(name, String(execFileSync(process.execPath, [__filename, name])).trim());
  }
} else {
  const { prototype } = OWNERS[method];
  const original = prototype[method];
  let seen = false;
  prototype[method] = {
    [method](...args) {
      seen ||= Boolean(this.server);
      return original.apply(this, args);
    },
  }[method];

  const server = require('node:http').createServer((req, res) => res.end('hi'));
  server.listen(0, '127.0.0.1', () => {
    const client = net.connect(server.address().port, '127.0.0.1');
    client.write('GET / HTTP/1.1\r\nHost: x\r\n\r\n');
    client.once('data', () => {
      console.log(seen ? 'was called' : 'was skipped');
      client.destroy();
      server.close();
    });
  });
}

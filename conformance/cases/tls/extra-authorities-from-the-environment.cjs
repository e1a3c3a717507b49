const path = require('node:path');
const tls = require('node:tls');
const { execFile } = require('node:child_process');
const { identity, listen } = require('./fixtures/identities.cjs');

const server = tls.createServer(identity('server'), (socket) => socket.end('trusted'));
listen(server).then((address) => {
  const script = `require('tls').connect(${JSON.stringify(address)}).pipe(process.stdout)`;
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: path.join(__dirname, 'fixtures', 'ca.pem') };
  execFile(process.execPath, ['-e', script], { env }, (error, stdout) => {
    console.log(error, stdout);
    server.close();
  });
});

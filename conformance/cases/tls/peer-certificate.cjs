const tls = require('node:tls');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

const server = tls.createServer(identity('server'), (socket) => socket.end());
listen(server).then((address) => {
  const client = tls.connect({ ...address, ca }, () => {
    console.log(client.getPeerCertificate());
    const { issuerCertificate } = client.getPeerCertificate(true);
    console.log(issuerCertificate.subject.CN, issuerCertificate.ca, issuerCertificate.issuerCertificate === issuerCertificate);
    client.resume();
    server.close();
  });
});

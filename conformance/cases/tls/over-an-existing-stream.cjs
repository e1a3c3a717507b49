const net = require('node:net');
const tls = require('node:tls');
const { once } = require('node:events');
const { duplexPair } = require('node:stream');
const { ca, identity, listen } = require('./fixtures/identities.cjs');

const serve = (lower) => new tls.TLSSocket(lower, { isServer: true, ...identity('server') });
const echo = (socket) => socket.pipe(socket);

async function roundTrip(label, lower) {
  const payload = Buffer.alloc(1 << 20, label);
  const client = tls.connect({ socket: lower, ca, servername: 'localhost' });
  client.end(payload);
  const chunks = [];
  for await (const chunk of client) chunks.push(chunk);
  console.log(label, client.authorized, Buffer.concat(chunks).equals(payload));
}

(async () => {
  const upgrading = net.createServer((plain) => plain.once('data', () => plain.write('go ahead', () => echo(serve(plain)))));
  const plain = net.connect(await listen(upgrading));
  plain.write('STARTTLS');
  await once(plain, 'data');
  await Promise.all([roundTrip('upgraded', plain), once(plain, 'close')]);
  upgrading.close();

  const direct = tls.createServer(identity('server'), echo);
  await roundTrip('still connecting', net.connect(await listen(direct)));
  direct.close();

  const nested = tls.createServer(identity('server'), (outer) => echo(serve(outer)));
  const outer = tls.connect({ ...(await listen(nested)), ca });
  await once(outer, 'secureConnect');
  await roundTrip('tls in tls', outer);
  nested.close();

  const [near, far] = duplexPair();
  echo(serve(far));
  await roundTrip('in memory', near);
})();

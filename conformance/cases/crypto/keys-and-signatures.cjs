const crypto = require('crypto');
const attempt = require('../buffer/fixtures/attempt.cjs');
const samples = require('./fixtures/keys.json');

const message = Buffer.from('message');
const bytes = (base64) => Buffer.from(base64, 'base64');
const open = (type, passphrase) => crypto.createPrivateKey({ key: bytes(samples[type].encrypted), format: 'der', type: 'pkcs8', passphrase });

for (const type of ['rsa', 'ec', 'ed25519']) {
  const privateKey = open(type, 'test');
  const pem = crypto.createPublicKey(privateKey).export({ format: 'pem', type: 'spki' });
  console.log(privateKey.asymmetricKeyType, privateKey.asymmetricKeyDetails, pem);
  console.log(crypto.hash('sha1', privateKey.export({ format: 'pem', type: 'pkcs8' })));
  console.log(crypto.hash('sha1', JSON.stringify(privateKey.export({ format: 'jwk' }))));
  const savedOnWindows = `\uFEFF${pem.replaceAll('\n', '\r\n')}`;
  for (const signature of [bytes(samples[type].signature), crypto.sign(null, message, privateKey)]) {
    console.log(crypto.verify(null, message, savedOnWindows, signature), crypto.verify(null, Buffer.of(1), pem, signature));
  }
}

const [rsa, ec] = [open('rsa', 'test'), open('ec', 'test')];
const [alice, bob] = [crypto.createECDH('prime256v1'), crypto.createECDH('prime256v1')];
alice.setPrivateKey('07'.repeat(32), 'hex');
bob.setPrivateKey('09'.repeat(32), 'hex');
const fixedWidth = { key: ec, dsaEncoding: 'ieee-p1363' };
attempt(
  () => crypto.createSign('RSA-SHA256').update('message').sign(rsa, 'base64') === samples.rsa.signature,
  () => crypto.createVerify('sha384').update(message).verify({ key: rsa, padding: 6 }, samples.rsa.pss, 'base64'),
  () => crypto.verify('sha256', message, fixedWidth, crypto.sign('sha256', message, fixedWidth)),
  () => crypto.privateDecrypt({ key: rsa, oaepHash: 'sha256' }, bytes(samples.rsa.oaep)),
  () => crypto.privateDecrypt(rsa, bytes(samples.rsa.oaep)),
  () => crypto.publicDecrypt(rsa, crypto.privateEncrypt(rsa, message)),
  () => crypto.publicEncrypt(rsa, Buffer.alloc(300)),
  () => crypto.createSign('sha256').sign({ key: rsa, padding: 6, saltLength: 2 ** 30 }),
  () => crypto.createPrivateKey('not a key'),
  () => crypto.sign('sha256', message, crypto.createPublicKey(rsa)),
  () => ec.export({ format: 'pem', type: 'pkcs1' }),
  () => alice.computeSecret(bob.getPublicKey(null, 'compressed'), null, 'hex'),
  () => alice.computeSecret(Buffer.alloc(65, 4)),
);

crypto.generateKeyPair('x25519', (error, publicKey, privateKey) => {
  const peer = crypto.generateKeyPairSync('x25519');
  const secret = crypto.diffieHellman({ privateKey, publicKey: peer.publicKey });
  console.log(error, secret.equals(crypto.diffieHellman({ privateKey: peer.privateKey, publicKey })));
});

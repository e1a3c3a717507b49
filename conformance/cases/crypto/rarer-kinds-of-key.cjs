const crypto = require('node:crypto');
const fs = require('node:fs');

const load = (name, passphrase) => crypto.createPrivateKey({ key: fs.readFileSync(`${__dirname}/fixtures/other-keys/${name}.key`), passphrase });
const digestOf = (data) => crypto.hash('sha1', data);
const codeOf = (action) => {
  try {
    return action();
  } catch (error) {
    return error.code;
  }
};
const message = Buffer.from('message');

for (const name of ['rsa-pss', 'dsa', 'ed448', 'secp256k1', 'x448', 'dh']) {
  const key = load(name);
  const publicKey = crypto.createPublicKey(key);
  console.log(key.asymmetricKeyType, key.asymmetricKeyDetails, structuredClone(key).equals(key));
  console.log(' ', digestOf(key.export({ type: 'pkcs8', format: 'der' })), digestOf(publicKey.export({ type: 'spki', format: 'pem' })));
  console.log(' ', codeOf(() => digestOf(JSON.stringify(key.export({ format: 'jwk' })))));
  if (name === 'x448' || name === 'dh') {
    console.log(' ', digestOf(crypto.diffieHellman({ privateKey: key, publicKey })));
    continue;
  }
  const signature = crypto.sign(null, message, key);
  console.log(' ', crypto.verify(null, message, publicKey, signature), crypto.verify(null, signature, publicKey, signature));
}
console.log(load('dsa-traditional', 'secret').equals(load('dsa')), load('explicit').asymmetricKeyDetails);

// An RSA-PSS key keeps to its limits.
const key = load('rsa-pss');
console.log(codeOf(() => crypto.sign('sha256', message, key)));
console.log(codeOf(() => crypto.sign('sha384', message, { key, saltLength: 8 })));
console.log(codeOf(() => crypto.sign('sha384', message, { key, padding: crypto.constants.RSA_PKCS1_PADDING })));
console.log(codeOf(() => crypto.publicEncrypt(key, message)).endsWith('NOT_SUPPORTED_FOR_THIS_KEYTYPE'));

const inContext = { key: load('ed448'), context: Buffer.from('purpose') };
const signature = crypto.sign(null, message, inContext);
console.log(digestOf(signature), crypto.verify(null, message, inContext, signature), crypto.verify(null, message, inContext.key, signature));

for (const [type, options] of [
  ['rsa', { modulusLength: 512, publicExponent: 3 }],
  ['rsa-pss', { modulusLength: 1024, hashAlgorithm: 'sha256' }],
  ['ec', { namedCurve: 'secp256k1', paramEncoding: 'explicit' }],
  ['dh', { group: 'modp14', generator: 2 }],
  ['x448'],
]) {
  console.log(type, codeOf(() => crypto.generateKeyPairSync(type, options).publicKey.asymmetricKeyDetails));
}

const [mine, theirs] = ['11', '22'].map((byte) => crypto.createECDH('secp256k1').setPrivateKey(byte.repeat(32), 'hex'));
console.log(mine.computeSecret(theirs.getPublicKey(null, 'compressed'), null, 'hex'), codeOf(() => mine.computeSecret(Buffer.alloc(65, 4))));
const locked = key.export({ type: 'pkcs8', format: 'der', cipher: 'aes-256-cbc', passphrase: 'secret' });
console.log(codeOf(() => crypto.createPrivateKey({ key: locked, type: 'pkcs8', format: 'der' })));

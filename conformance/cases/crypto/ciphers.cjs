const crypto = require('crypto');
const attempt = require('../buffer/fixtures/attempt.cjs');

const message = 'twenty-four bytes, café';
const authenticated = ['aes-256-gcm', 'aes-128-ccm', 'chacha20-poly1305'];
for (const name of ['aes-128-cbc', 'aes-192-ecb', 'aes-256-ctr', 'aes-128-cfb', 'aes-128-ofb', 'des-ede3-cbc', 'id-aes128-wrap', ...authenticated]) {
  const { keyLength, ivLength = 0 } = crypto.getCipherInfo(name);
  const secrets = [name, Buffer.alloc(keyLength, 'key'), Buffer.alloc(ivLength, 'iv'), { authTagLength: 12 }];
  const cipher = crypto.createCipheriv(...secrets);
  const decipher = crypto.createDecipheriv(...secrets);
  if (authenticated.includes(name)) for (const side of [cipher, decipher]) side.setAAD(Buffer.from('header'), { plaintextLength: 24 });
  const sealed = cipher.update(message, 'utf8', 'base64') + cipher.final('base64');
  if (authenticated.includes(name)) {
    console.log(cipher.getAuthTag());
    decipher.setAuthTag(cipher.getAuthTag());
  }
  console.log(name, sealed, decipher.update(sealed, 'base64', 'utf8') + decipher.final('utf8'));
}

const key = Buffer.alloc(16);
const finish = (cipher, input) => Buffer.concat([cipher.update(input), cipher.final()]);
attempt(
  () => crypto.createCipheriv('aes-128-cbc', key, 'short'),
  () => crypto.createCipheriv('aes-256-cbc', key, key),
  () => crypto.createCipheriv('rot13', key, key),
  () => finish(crypto.createDecipheriv('aes-128-cbc', key, key), key),
  () => finish(crypto.createCipheriv('aes-128-cbc', key, key).setAutoPadding(false), 'odd'),
  () => finish(crypto.createDecipheriv('aes-128-gcm', key, key).setAuthTag(key), 'forged'),
  () => finish(crypto.createDecipheriv('aes-128-gcm', key, key), 'no tag'),
  () => crypto.createDecipheriv('aes-128-gcm', key, key).setAuthTag(Buffer.alloc(3)),
  () => crypto.createCipheriv('aes-128-gcm', key, key).getAuthTag(),
);

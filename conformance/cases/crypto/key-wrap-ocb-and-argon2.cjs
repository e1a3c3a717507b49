const crypto = require('node:crypto');

const through = (cipher, input) => Buffer.concat([cipher.update(input), cipher.final()]);
const bytes = (size) => Buffer.from(Array.from({ length: size }, (_, index) => index));
const attempt = (action) => {
  try {
    return action();
  } catch (error) {
    return error.code ?? error.message;
  }
};

const padIv = Buffer.from('a65959a6', 'hex');
for (const size of [1, 8, 9, 24]) {
  const wrapped = through(crypto.createCipheriv('id-aes192-wrap-pad', bytes(24), padIv), bytes(size));
  const unwrap = (key) => attempt(() => through(crypto.createDecipheriv('id-aes192-wrap-pad', key, padIv), wrapped).length);
  console.log(wrapped.toString('hex'), unwrap(bytes(24)), unwrap(Buffer.alloc(24)));
}

const tripleDES = (create, input) => through(create('des3-wrap', bytes(24), null), input);
console.log(tripleDES(crypto.createDecipheriv, tripleDES(crypto.createCipheriv, bytes(16))));
console.log(tripleDES(crypto.createDecipheriv, Buffer.from('b0736d21c343bd38e620d4b0a4ae4e6123da346ccbce2d3309ad02c6baf90f26', 'hex')).toString());

for (const [ivLength, authTagLength] of [[12, 16], [15, 8], [1, 12]]) {
  const start = (create) => create('aes-128-ocb', bytes(16), bytes(ivLength), { authTagLength }).setAAD(bytes(5));
  const cipher = start(crypto.createCipheriv);
  const sealed = through(cipher, bytes(40));
  const open = (tag) => attempt(() => through(start(crypto.createDecipheriv).setAuthTag(tag), sealed).equals(bytes(40)));
  console.log(sealed.toString('base64'), cipher.getAuthTag().toString('hex'), open(cipher.getAuthTag()), open(bytes(authTagLength)));
}
for (const name of ['aes-256-gcm', 'des3', 423, 'chacha20-poly1305']) console.log(JSON.stringify(crypto.getCipherInfo(name)));

const parameters = { message: 'password', nonce: bytes(16), parallelism: 2, tagLength: 24, memory: 70, passes: 2 };
for (const change of [{ nonce: 'short' }, { memory: 15 }, { passes: 0 }]) {
  console.log(attempt(() => crypto.argon2Sync('argon2id', { ...parameters, ...change })));
}
console.log(crypto.argon2Sync('argon2i', parameters).toString('hex'));
crypto.argon2('argon2id', parameters, (error, key) => console.log(error, key.toString('hex')));

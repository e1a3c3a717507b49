const { subtle } = crypto;
const hex = (data) => Buffer.from(data).toString('hex');
const nameOf = (promise) => promise.then(() => 'allowed', (error) => error.name);

const secret = new Uint8Array(32).fill(7);
const chacha = await subtle.importKey('raw-secret', secret, 'ChaCha20-Poly1305', true, ['encrypt']);
console.log(hex(await subtle.encrypt({ name: 'ChaCha20-Poly1305', iv: new Uint8Array(12) }, chacha, secret)));
console.log((await subtle.exportKey('jwk', chacha)).alg, await nameOf(subtle.exportKey('raw', chacha)));

const { privateKey } = await subtle.generateKey('Ed448', false, ['sign']);
const publicKey = await subtle.getPublicKey(privateKey, ['verify']);
console.log(await subtle.verify('Ed448', publicKey, await subtle.sign('Ed448', privateKey, secret), secret));

// What a script changes in its view of a key grants nothing.
chacha.usages.push('decrypt');
console.log(chacha.usages, await nameOf(subtle.decrypt({ name: 'ChaCha20-Poly1305', iv: new Uint8Array(12) }, chacha, secret)));

const pair = await subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-256' }, true, ['sign']);
const jwk = await subtle.exportKey('jwk', pair.privateKey);
console.log(await nameOf(subtle.importKey('jwk', { ...jwk, alg: 'ES384' }, pair.privateKey.algorithm, true, ['sign'])));
const aes = await subtle.importKey('raw', secret, 'AES-GCM', false, ['encrypt']);
console.log(await nameOf(subtle.encrypt({ name: 'AES-GCM', iv: secret, tagLength: 0 }, aes, secret)));

for (const question of [
  ['digest', 'SHA-256'],
  ['digest', 'MD5'],
  ['sign', 'Ed25519'],
  ['sign', 'ECDSA'],
  ['encrypt', 'Ed25519'],
  ['generateKey', { name: 'AES-GCM', length: 256 }],
  ['generateKey', { name: 'AES-GCM', length: 100 }],
  ['importKey', { name: 'ECDH', namedCurve: 'P-192' }],
  ['deriveBits', { name: 'HKDF', hash: 'SHA-256', salt: secret, info: secret }, 16],
  ['deriveBits', { name: 'HKDF', hash: 'SHA-256', salt: secret, info: secret }],
]) {
  console.log(question[0], SubtleCrypto.supports(...question));
}

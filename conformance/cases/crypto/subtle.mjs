const { subtle } = crypto;
const data = new TextEncoder().encode('sixteen byte msg');
const hex = (bytes) => Buffer.from(bytes).toString('hex');
const refusal = (promise) => promise.then(() => 'accepted', (error) => error.name);

console.log(hex(await subtle.digest('sha-256', data)), await refusal(subtle.digest('MD5', data)));

const hmac = await subtle.importKey('raw', data, { name: 'HMAC', hash: 'SHA-256' }, true, ['sign', 'verify']);
const mac = await subtle.sign('HMAC', hmac, data);
const { algorithm: { hash, length }, type, usages } = hmac;
console.log(type, hash, length, usages, hex(mac), await subtle.verify('HMAC', hmac, mac, data), await subtle.verify('HMAC', hmac, data, data));
console.log(Object.entries(await subtle.exportKey('jwk', hmac)).sort());

const password = await subtle.importKey('raw', data, 'PBKDF2', false, ['deriveKey']);
const stretch = { name: 'PBKDF2', hash: 'SHA-1', salt: data, iterations: 3 };
for (const algorithm of [
  { name: 'AES-GCM', iv: data, additionalData: data, tagLength: 96 },
  { name: 'AES-CBC', iv: data },
  { name: 'AES-CTR', counter: data, length: 64 },
]) {
  const key = await subtle.deriveKey(stretch, password, { name: algorithm.name, length: 256 }, false, ['encrypt', 'decrypt']);
  const sealed = await subtle.encrypt(algorithm, key, data);
  console.log(hex(sealed), hex(await subtle.decrypt(algorithm, key, sealed)), await refusal(subtle.decrypt(algorithm, key, data)));
  console.log(await refusal(subtle.exportKey('raw', key)), await refusal(subtle.sign('HMAC', key, data)));
}

const wrapper = await subtle.importKey('raw', data, 'AES-KW', false, ['wrapKey', 'unwrapKey']);
const wrapped = await subtle.wrapKey('raw', hmac, wrapper, 'AES-KW');
const material = await subtle.unwrapKey('raw', wrapped, wrapper, 'AES-KW', 'HKDF', false, ['deriveBits']);
console.log(hex(wrapped), hex(await subtle.deriveBits({ name: 'HKDF', hash: 'SHA-256', salt: data, info: data }, material, 64)));

const rsa = { modulusLength: 1024, publicExponent: Uint8Array.of(1, 0, 1), hash: 'SHA-256' };
for (const algorithm of [
  { name: 'ECDSA', namedCurve: 'P-384', hash: 'SHA-384' },
  { name: 'Ed25519' },
  { name: 'RSA-PSS', saltLength: 32, ...rsa },
  { name: 'RSASSA-PKCS1-v1_5', ...rsa },
]) {
  const { publicKey, privateKey } = await subtle.generateKey(algorithm, false, ['sign', 'verify']);
  const signature = await subtle.sign(algorithm, privateKey, data);
  for (const format of ['jwk', 'spki']) {
    const key = await subtle.importKey(format, await subtle.exportKey(format, publicKey), algorithm, false, ['verify']);
    console.log(algorithm.name, signature.byteLength, await subtle.verify(algorithm, key, signature, data), await subtle.verify(algorithm, key, signature, mac));
  }
}

const curve = { name: 'ECDH', namedCurve: 'P-256' };
const [alice, bob] = await Promise.all([1, 2].map(() => subtle.generateKey(curve, false, ['deriveBits'])));
const agree = async (own, peer) => {
  const key = await subtle.importKey('raw', await subtle.exportKey('raw', peer.publicKey), curve, true, []);
  return hex(await subtle.deriveBits({ name: 'ECDH', public: key }, own.privateKey, 128));
};
console.log((await agree(alice, bob)) === (await agree(bob, alice)));

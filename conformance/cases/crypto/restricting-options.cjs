// An option that narrows what is accepted takes effect, even at its odd values.
const crypto = require('node:crypto');

const [key, iv, message] = [Buffer.alloc(32), Buffer.alloc(12), Buffer.from('message')];

function attempt(label, action) {
  try {
    console.log(`${label}:`, action());
  } catch (error) {
    console.log(`${label}: throws`, error.code ?? error.message);
  }
}

for (const name of ['aes-256-gcm', 'chacha20-poly1305', 'aes-256-ccm']) {
  attempt(`${name} with no tag`, () => Boolean(crypto.createDecipheriv(name, key, iv, { authTagLength: 0 })));
}
for (const plaintextLength of [undefined, message.length, message.length + 1]) {
  const cipher = crypto.createCipheriv('aes-256-ccm', key, iv, { authTagLength: 8 });
  attempt(`CCM for ${plaintextLength} bytes`, () => cipher.setAAD(iv, { plaintextLength }).update(message, null, 'hex'));
}

const { publicKey, privateKey } = crypto.generateKeyPairSync('rsa', { modulusLength: 1024 });
const padding = crypto.constants.RSA_PKCS1_PSS_PADDING;
// OpenSSL reads -1 as the digest's length, -2 as any, -3 as the longest, and -4 as at most the digest's.
const saltLengths = [20, 32, -1, -2, -3, -4];
for (const saltLength of saltLengths) {
  const signature = crypto.sign('sha256', message, { key: privateKey, padding, saltLength });
  const accepts = (demanded) => crypto.verify('sha256', message, { key: publicKey, padding, saltLength: demanded }, signature);
  console.log(`salt ${saltLength} passes for`, saltLengths.filter(accepts));
}
attempt('salt -5', () => crypto.sign('sha256', message, { key: privateKey, padding, saltLength: -5 }).length);
attempt('padding 0', () => crypto.sign('sha256', message, { key: privateKey, padding: 0 }).length);

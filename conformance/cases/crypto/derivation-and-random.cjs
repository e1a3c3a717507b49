const crypto = require('crypto');
const { promisify } = require('util');
const attempt = require('../buffer/fixtures/attempt.cjs');

attempt(
  () => crypto.pbkdf2Sync('pass', 'salt', 10, 70, 'sha512').toString('hex'),
  () => crypto.pbkdf2Sync('pass', 'salt', 0, 8, 'sha1'),
  () => crypto.scryptSync('pass', 'salt', 8, { N: 16 }),
  () => crypto.scryptSync('pass', 'salt', 8, { N: 2 ** 20 }),
  () => crypto.hkdfSync('sha256', 'key', 'salt', 'info', 8),
  () => crypto.randomBytes(-1),
  () => crypto.randomInt(5, 6),
  () => crypto.randomInt(5, 5),
  () => crypto.randomFillSync(Buffer.alloc(4), 3, 2),
  () => crypto.getRandomValues(new Float32Array(1)),
  () => /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(globalThis.crypto.randomUUID()),
);

async function main() {
  const password = Buffer.from('pass');
  const pending = promisify(crypto.pbkdf2)(password, 'salt', 10, 8, 'sha512');
  password.fill(0);
  console.log(await pending, await promisify(crypto.scrypt)('pass', 'salt', 8));
  const words = await promisify(crypto.randomFill)(new Uint32Array(10), 1, 8);
  console.log(words[0], words[9], words.some(Boolean), (await promisify(crypto.randomBytes)(7)).length);
}
main();

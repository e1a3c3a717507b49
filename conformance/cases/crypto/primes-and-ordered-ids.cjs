const crypto = require('node:crypto');

const prime = crypto.generatePrimeSync(64, { bigint: true });
console.log(prime >> 63n, crypto.checkPrimeSync(prime), crypto.checkPrimeSync(prime * 3n), crypto.checkPrimeSync(Buffer.of(1, 1)));
crypto.generatePrime(32, (_, bytes) => crypto.checkPrime(bytes, (_, isPrime) => console.log(bytes.byteLength, isPrime)));

const before = Date.now();
const id = crypto.randomUUIDv7();
const time = parseInt(id.replace('-', '').slice(0, 12), 16);
console.log(id.length, id[14], before <= time && time <= Date.now());

for (const action of [
  () => crypto.checkPrimeSync(-1n), () => crypto.checkPrimeSync(7), () => crypto.generatePrimeSync(0),
  () => crypto.randomUUIDv7(1), () => crypto.getCipherInfo('aes-128-cbc', { ivLength: '1' }),
  () => crypto.generateKeyPairSync('ec', { namedCurve: 'P-256', paramEncoding: 'other' }),
]) {
  try {
    action();
  } catch (error) {
    console.log(error.code, error.message);
  }
}

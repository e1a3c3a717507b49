const crypto = require('node:crypto');

const codeOf = (action) => {
  try {
    return action();
  } catch (error) {
    return error.code;
  }
};

for (const number of [1, 2, 5, 14, 15, 16, 17, 18, 19]) {
  console.log(number, codeOf(() => crypto.hash('sha1', crypto.getDiffieHellman(`modp${number}`).getPrime())));
}

const group = crypto.getDiffieHellman('modp14');
const own = crypto.createDiffieHellman(group.getPrime('hex'), 'hex', 2);
console.log(codeOf(() => own.getPublicKey()), own.getGenerator());
own.setPrivateKey('0123456789abcdef', 'hex');
console.log(crypto.hash('sha1', own.generateKeys()), own.getPrivateKey('hex'));
group.generateKeys();
console.log(own.computeSecret(group.getPublicKey()).equals(group.computeSecret(own.getPublicKey('base64'), 'base64')));
console.log([Buffer.of(1), group.getPrime()].map((peer) => codeOf(() => own.computeSecret(peer))));
console.log(codeOf(() => crypto.createDiffieHellman(group.getPrime(), 1)));

const made = crypto.createDiffieHellman(512);
console.log(made.getPrime().length, made.verifyError, crypto.createDiffieHellman(Buffer.alloc(64, 0xff)).verifyError);

const prime = crypto.generatePrimeSync(96, { bigint: true, safe: true, add: 60n, rem: 59n });
console.log(prime % 60n, prime.toString(2).length, crypto.checkPrimeSync(prime), crypto.checkPrimeSync(prime / 2n));

const crypto = require('node:crypto');
const fs = require('node:fs');

const read = (name) => fs.readFileSync(`${__dirname}/fixtures/other-keys/${name}`);
const chain = (name) => new crypto.X509Certificate(fs.readFileSync(`${__dirname}/../tls/fixtures/chain/${name}.pem`));
const codeOf = (action) => {
  try {
    return action();
  } catch (error) {
    return error.code;
  }
};

const named = new crypto.X509Certificate(read('ed448.pem'));
console.log(named);
console.log({ ...named.toLegacyObject(), raw: named.raw.length });
console.log(named.toString() === String(read('ed448.pem')), structuredClone(named).fingerprint === named.fingerprint);
console.log(new crypto.X509Certificate(named.raw).serialNumber === named.serialNumber);

for (const [host, options] of [
  ['plain.TEST'],
  ['a.site.test'],
  ['site.test'],
  ['a.b.site.test'],
  ['a.b.site.test', { multiLabelWildcards: true }],
  ['a.site.test', { wildcards: false }],
  ['www.part.test'],
  ['www.part.test', { partialWildcards: false }],
  ['.test'],
  ['.part.test', { singleLabelSubdomains: true }],
  ['ed448.test'],
  ['ed448.test', { subject: 'always' }],
  ['a\0b'],
]) {
  console.log(JSON.stringify(host), options ?? '', codeOf(() => named.checkHost(host, options)));
}
console.log(['me@MAIL.test', 'ME@mail.test', 'Own@mail.test'].map((email) => named.checkEmail(email)));
console.log(['10.0.0.1', '2001:DB8:0::1', '10.0.0.2', 'x'].map((ip) => codeOf(() => named.checkIP(ip))));

for (const name of ['rsa-pss', 'dsa', 'ed448', 'secp256k1']) {
  const certificate = new crypto.X509Certificate(read(`${name}.pem`));
  console.log(name, certificate.signatureAlgorithm, certificate.ca);
  console.log(' ', certificate.checkHost(`${name}.test`), certificate.checkHost(`${name}.test`, { subject: 'never' }));
  console.log(' ', certificate.verify(certificate.publicKey), certificate.verify(chain('root').publicKey));
  console.log(' ', [name, 'x448'].map((key) => certificate.checkPrivateKey(crypto.createPrivateKey(read(`${key}.key`)))));
}
const [leaf, intermediate, root] = ['leaf', 'intermediate', 'root'].map(chain);
console.log(leaf.checkIssued(intermediate), leaf.checkIssued(root), leaf.verify(intermediate.publicKey), leaf.verify(root.publicKey));
console.log(codeOf(() => new crypto.X509Certificate('none')), codeOf(() => leaf.verify('key')));

const spkac = read('challenge.spkac');
const { Certificate } = crypto;
console.log(Certificate.verifySpkac(spkac), String(Certificate.exportChallenge(spkac)), String(Certificate.exportPublicKey(spkac)));
console.log(Certificate.verifySpkac('none'), Certificate.exportChallenge('none'));

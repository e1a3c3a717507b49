// crypto.Certificate, which reads the signed keys that HTML's <keygen> used to send.
const { Buffer } = require('buffer');
const { outOfRange } = require('internal/errors');
const { bytesFrom } = require('./bytes.js');

const MAX_SIZE = 2 ** 31 - 1;

function parse(spkac, encoding) {
  const text = bytesFrom(spkac, encoding, 'spkac');
  if (text.length > MAX_SIZE) throw outOfRange('spkac', `at most ${MAX_SIZE} bytes`, text.length);
  const [key, challenge, valid = false] = binding.parseChallenge(Buffer.from(text.toString(), 'base64')) ?? [];
  return { key, challenge, valid };
}

function Certificate() {
  if (!(this instanceof Certificate)) return new Certificate();
}

const methods = {
  verifySpkac: (spkac, encoding) => parse(spkac, encoding).valid,
  exportPublicKey: (spkac, encoding) => parse(spkac, encoding).key?.export({ type: 'spki' }) ?? '',
  exportChallenge(spkac, encoding) {
    const { challenge } = parse(spkac, encoding);
    return challenge === undefined ? '' : Buffer.from(challenge);
  },
};
Object.assign(Certificate, methods);
Object.assign(Certificate.prototype, methods);

module.exports = { Certificate };

// Encrypts and decrypts with RSA keys.
const { privateHandle, publicHandle } = require('./key_input.js');

module.exports = {
  publicEncrypt: (key, data) => binding.rsaSync(publicHandle(key), 'publicEncrypt', key, data),
  privateDecrypt: (key, data) => binding.rsaSync(privateHandle(key), 'privateDecrypt', key, data),
  privateEncrypt: (key, data) => binding.rsaSync(privateHandle(key), 'privateEncrypt', key, data),
  publicDecrypt: (key, data) => binding.rsaSync(publicHandle(key), 'publicDecrypt', key, data),
};

const { attempt } = require('./fixtures/attempt.cjs');

const exporting = (length, label) => (client) => {
  try {
    return `${client.exportKeyingMaterial(length, label).length} bytes`;
  } catch (error) {
    return error.code;
  }
};

(async () => {
  for (const [ciphers, most] of Object.entries({ TLS_AES_128_GCM_SHA256: 255 * 32, TLS_AES_256_GCM_SHA384: 255 * 48 })) {
    for (const length of [most, most + 1]) await attempt(ciphers, { ciphers }, {}, { show: exporting(length, 'label') });
  }
  for (const size of [249, 250]) await attempt(`a label of ${size}`, {}, {}, { show: exporting(1, 'x'.repeat(size)) });
  await attempt('TLS 1.2', { maxVersion: 'TLSv1.2' }, {}, { show: exporting(20_000, 'x'.repeat(250)) });
})();

module.exports = require('../internal/refuse.js')(
  'http2',
  `connect createServer createSecureServer getDefaultSettings getPackedSettings getUnpackedSettings
  performServerHandshake Http2ServerRequest Http2ServerResponse`,
);

// Packages take these apart as they load.
const constants = {};
for (const name of ['authority', 'method', 'path', 'protocol', 'scheme', 'status']) {
  constants[`HTTP2_HEADER_${name.toUpperCase()}`] = `:${name}`;
}
module.exports.constants = constants;

// What other built-ins may use, beyond the public API.
const { kEndpoint } = require('./endpoint.js');

exports.createHandle = binding.createHandle;
exports.isHandle = binding.isHandle;
exports.isUDP = binding.isUDP;
exports.handleOf = (socket) => socket[kEndpoint].handle;

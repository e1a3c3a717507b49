module.exports = require('../internal/refuse.js')('dgram', 'createSocket Socket');

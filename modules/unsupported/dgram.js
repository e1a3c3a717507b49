module.exports = require('./refuse.js')('dgram', 'createSocket Socket');

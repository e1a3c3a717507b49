module.exports = require('./refuse.js')('wasi', 'WASI');

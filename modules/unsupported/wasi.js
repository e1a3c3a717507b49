module.exports = require('../internal/refuse.js')('wasi', 'WASI');

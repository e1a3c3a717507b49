module.exports = require('./refuse.js')('punycode', 'decode encode toASCII toUnicode');

module.exports = require('../writable.js').Writable;

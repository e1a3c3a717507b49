module.exports = require('../duplex.js').Duplex;

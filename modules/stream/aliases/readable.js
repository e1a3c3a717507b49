module.exports = require('../readable.js').Readable;

module.exports = require('../transform.js').PassThrough;

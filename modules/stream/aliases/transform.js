module.exports = require('../transform.js').Transform;

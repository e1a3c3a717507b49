module.exports = require('./refuse.js')('domain', 'create createDomain Domain');

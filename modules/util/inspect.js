module.exports = require('internal/inspect');

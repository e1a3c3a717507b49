module.exports = require('./refuse.js')('sqlite', 'DatabaseSync StatementSync backup');

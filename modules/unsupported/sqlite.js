module.exports = require('../internal/refuse.js')('sqlite', 'DatabaseSync StatementSync backup');

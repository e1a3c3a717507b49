module.exports = require('./refuse.js')('repl', 'start REPLServer Recoverable');

// require('cluster'), whose members depend on which side this process is.
const { borrow } = require('./shared.js');

module.exports = borrow === null ? require('./primary.js') : require('./in_worker.js').cluster;

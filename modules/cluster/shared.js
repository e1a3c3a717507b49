// What other built-ins may use, beyond the public API.

// In a worker, borrow(owner, { address, port, addressType, fd, backlog, options }, callback(errno, handle))
// asks the primary for a bound handle. Elsewhere it is null, and a server binds for itself.
exports.borrow = null;

require('internal/runtime').exportLazily(exports, require, {
  './in_worker.js': ['joinCluster'],
});

const EventEmitter = require('events');

// With no way to fork, this process is always the primary.
module.exports = Object.assign(
  new EventEmitter(),
  { isPrimary: true, isMaster: true, isWorker: false, workers: {} },
  require('../internal/refuse.js')('cluster', 'fork disconnect setupPrimary setupMaster Worker'),
);

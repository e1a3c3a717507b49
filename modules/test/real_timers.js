// Taken when node:test loads, so that the runner keeps real time while a test fakes it.
const { clearTimeout, setImmediate, setTimeout } = require('timers');

module.exports = { clearTimeout, setImmediate, setTimeout };

module.exports = require('../internal/refuse.js')('trace_events', 'createTracing getEnabledCategories');

module.exports = require('./refuse.js')('trace_events', 'createTracing getEnabledCategories');

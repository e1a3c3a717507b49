require('internal/runtime').deprecate('sys is deprecated. Use util instead.', 'DEP0025');

module.exports = require('util');

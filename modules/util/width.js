exports.getStringWidth = require('internal/inspect').getStringWidth;

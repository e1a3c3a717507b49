module.exports = { ...require('./refuse.js')('inspector', 'open close waitForDebugger Session'), url: () => undefined };

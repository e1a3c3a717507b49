module.exports = {
  ...require('../internal/refuse.js')('inspector', 'open close waitForDebugger Session'),
  url: () => undefined,
};

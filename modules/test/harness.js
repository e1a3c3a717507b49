// Ties the tree of tests to the process: stray errors, hangs and the exit code.
const process = require('process');
const { setImmediate } = require('timers');
const { Reporter } = require('./reporter.js');
const { Test, enclosing } = require('./tree.js');

let root;

function start() {
  const reporter = new Reporter(process.stdout);
  root = new Test({ name: '<root>', isSuite: true, reporter });

  function blame(error) {
    const owner = enclosing.getStore();
    const test = owner && owner !== root ? owner : root.innermostRunning();
    if (test?.isRunning) test.interrupt(error);
    else reporter.strayError(error, test);
  }
  process.on('uncaughtException', blame);
  process.on('unhandledRejection', blame);

  process.on('beforeExit', () => {
    const stuck = root.isBusy && (root.innermostRunning() ?? root);
    if (stuck) stuck.cancel('Promise resolution is still pending but the event loop has already resolved');
    if (stuck || root.hasHooksLeft()) setImmediate(() => root.closeWhenIdle());
  });
  process.on('exit', () => {
    if (!reporter.summarize()) process.exitCode ||= 1;
  });
}

function currentParent() {
  if (!root) start();
  return enclosing.getStore() ?? root;
}

module.exports = { currentParent };

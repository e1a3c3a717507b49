// require('node:test').
const { notSupported } = require('internal/errors');
const { defineLazy } = require('internal/runtime');
const { currentParent } = require('./harness.js');
const { HOOK_NAMES } = require('./tree.js');

function declarer(isSuite) {
  const declareWith =
    (preset) =>
    (...args) =>
      currentParent().declare(isSuite, args, preset);
  return Object.assign(declareWith({}), {
    skip: declareWith({ skip: true }),
    todo: declareWith({ todo: true }),
    only: declareWith({}), // it takes --test-only to narrow a run
  });
}

const test = declarer(false);
const suite = declarer(true);

for (const name of HOOK_NAMES) test[name] = (fn) => currentParent().addHook(name, fn);
defineLazy(test, 'mock', () => new (require('./mock.js').MockTracker)());

module.exports = Object.assign(test, {
  test,
  it: test,
  suite,
  describe: suite,
  run() {
    throw notSupported('run() of node:test');
  },
});

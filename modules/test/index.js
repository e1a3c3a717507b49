// require('node:test').
const { defineLazy } = require('internal/runtime');
const { currentParent } = require('./harness.js');
const { HOOK_NAMES } = require('./tree.js');

function declarer(type) {
  const declareWith =
    (preset) =>
    (...args) =>
      currentParent().declare(type, args, preset);
  const declare = declareWith({});
  for (const option of ['expectFailure', 'skip', 'todo', 'only']) declare[option] = declareWith({ [option]: true });
  return declare;
}

const test = declarer('test');
const suite = declarer('suite');

for (const name of HOOK_NAMES) test[name] = (fn, options) => currentParent().addHook(name, fn, options);

module.exports = Object.assign(test, {
  describe: suite,
  it: test,
  run: (options) => require('./runner/run.js').run(options),
  suite,
  test,
});

defineLazy(test, 'mock', () => new (require('./mock/tracker.js').MockTracker)());
defineLazy(test, 'snapshot', () => require('./snapshot.js').configuration);
defineLazy(test, 'assert', () => ({ register: require('./assertions.js').register }));

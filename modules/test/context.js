// What a suite's function, a test's function and their hooks receive.
const { failure } = require('./failure.js');

const fullNameOf = ({ parent, name }) => (parent?.parent ? `${fullNameOf(parent)} > ${name}` : name);

class SuiteContext {
  #test;
  #signal;

  constructor(test) {
    this.#test = test;
  }

  get signal() {
    if (!this.#signal) {
      const controller = new (require('../events/shared.js').AbortController)();
      if (this.#test.hasEnded) controller.abort();
      else this.#test.cleanups.push(() => controller.abort());
      this.#signal = controller.signal;
    }
    return this.#signal;
  }

  get name() {
    return this.#test.name;
  }

  get filePath() {
    return this.#test.filePath;
  }

  get fullName() {
    return fullNameOf(this.#test);
  }

  get passed() {
    return !this.#test.failure;
  }

  // Failed tests are never rerun.
  get attempt() {
    return 0;
  }

  diagnostic(message) {
    this.#test.notes.push(message);
  }
}

class TestContext extends SuiteContext {
  #test;
  #assert;
  #mock;

  constructor(test) {
    super(test);
    this.#test = test;
  }

  get error() {
    return this.#test.failure ?? null;
  }

  get workerId() {
    return Number(require('process').env.NODE_TEST_WORKER_ID) || undefined;
  }

  get assert() {
    return (this.#assert ??= require('./assertions.js').assertionsFor(this.#test));
  }

  get mock() {
    if (!this.#mock) {
      this.#mock = new (require('./mock/tracker.js').MockTracker)();
      this.#test.cleanups.push(() => this.#mock.reset());
    }
    return this.#mock;
  }

  plan(count, options) {
    if (this.#test.plan) throw failure('testCodeFailure', 'cannot set plan more than once');
    this.#test.plan = new (require('./plan.js').Plan)(count, options);
  }

  runOnly(value) {
    this.#test.runsOnly = Boolean(value);
    if (value) this.#test.harness.warnOfOnly(this.#test);
  }

  skip(reason) {
    this.#test.skip = reason || true;
  }

  todo(reason) {
    this.#test.todo = reason || true;
  }

  test(...args) {
    this.#test.plan?.count();
    return this.#test.declare('test', args);
  }

  before(fn, options) {
    this.#test.addHook('before', fn, options);
  }

  after(fn, options) {
    this.#test.addHook('after', fn, options);
  }

  beforeEach(fn, options) {
    this.#test.addHook('beforeEach', fn, options);
  }

  afterEach(fn, options) {
    this.#test.addHook('afterEach', fn, options);
  }

  waitFor(condition, options) {
    return require('./wait_for.js').waitFor(condition, options);
  }
}

module.exports = { SuiteContext, TestContext };

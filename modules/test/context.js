// TestContext.
const { validateUint32 } = require('internal/validators');

// The `t` that a test receives.
class TestContext {
  #test;
  #assert;
  #mock;
  #aborter;

  constructor(test) {
    this.#test = test;
  }

  static release(context) {
    context.#mock?.reset();
    context.#aborter?.abort();
  }

  get name() {
    return this.#test.name;
  }

  get fullName() {
    const { parent, name, depth } = this.#test;
    return depth > 0 ? `${parent.context.fullName} > ${name}` : name;
  }

  get signal() {
    return (this.#aborter ??= new (require('../events/shared.js').AbortController)()).signal;
  }

  get mock() {
    return (this.#mock ??= new (require('./mock.js').MockTracker)());
  }

  // These count towards the plan.
  get assert() {
    const counted = ([name, assertion]) => [
      name,
      (...args) => {
        this.#test.assertions++;
        return assertion(...args);
      },
    ];
    return (this.#assert ??= Object.fromEntries(Object.entries(require('../assert/shared.js').methods).map(counted)));
  }

  test(...args) {
    return this.#test.declare(false, args);
  }

  plan(count) {
    this.#test.planned = validateUint32(count, 'count');
  }

  diagnostic(message) {
    this.#test.notes.push(message);
  }

  skip(reason) {
    this.#test.skip = reason || true;
  }

  todo(reason) {
    this.#test.todo = reason || true;
  }

  before(fn) {
    this.#test.addHook('before', fn);
  }

  after(fn) {
    this.#test.addHook('after', fn);
  }

  beforeEach(fn) {
    this.#test.addHook('beforeEach', fn);
  }

  afterEach(fn) {
    this.#test.addHook('afterEach', fn);
  }
}

module.exports = { TestContext };

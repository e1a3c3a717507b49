// Turns what happens in the tree of tests into events. Results go out in the
// order of declaration, however the tests overlap.
const { Tally } = require('./tally.js');

function directiveOf({ skip, todo, expectFailure, type }) {
  if (skip) return { skip };
  if (todo) return { todo };
  return expectFailure && type === 'test' ? { expectFailure: require('./expectation.js').labelOf(expectFailure) } : {};
}

class Report {
  tally = new Tally();
  #emit;
  #lastId = 0;
  #root;
  #entries = new WeakMap();

  constructor(emit) {
    this.#emit = emit;
  }

  declared(test) {
    this.#root ??= this.#entryOf(test.parent);
    const entry = this.#entryOf(test);
    entry.testId = ++this.#lastId;
    this.#entryOf(test.parent).unreported.push(entry);
  }

  numbered(test) {
    this.#entryOf(test).testNumber = ++this.#entryOf(test.parent).childCount;
  }

  started(test) {
    this.numbered(test);
    const data = { ...this.#identify(test), type: test.type };
    this.#emit('test:enqueue', data);
    this.#emit('test:dequeue', data);
  }

  leftOut(test) {
    this.#entryOf(test).isLeftOut = true;
    this.#flush(this.#root);
  }

  ended(test) {
    const result = this.#resultOf(test);
    result.details.passed = !test.failure;
    this.#emit('test:complete', result);
    this.#flush(this.#root);
  }

  #entryOf(test) {
    if (!this.#entries.has(test)) this.#entries.set(test, { test, unreported: [], childCount: 0 });
    return this.#entries.get(test);
  }

  #identify(test) {
    return { name: test.name, nesting: test.nesting, testId: this.#entryOf(test).testId, ...test.location };
  }

  #resultOf(test) {
    const details = { duration_ms: test.duration, type: test.type };
    if (test.failure) details.error = test.failure;
    return { ...this.#identify(test), testNumber: this.#entryOf(test).testNumber, details, ...directiveOf(test) };
  }

  // Reports what has ended and has nothing unreported before it. Returns whether that was all.
  #flush({ test, unreported, childCount, isLeftOut }) {
    if (isLeftOut) return true;
    while (unreported.length > 0 && this.#flush(unreported[0])) unreported.shift();
    if (unreported.length > 0 || !test.hasEnded) return false;
    const { nesting, location } = test;
    const result = this.#resultOf(test);
    this.#announce(test);
    if (childCount > 0) this.#emit('test:plan', { nesting: nesting + 1, count: childCount, ...location });
    this.tally.add(result);
    this.#emit(test.failure ? 'test:fail' : 'test:pass', result);
    for (const message of test.notes) this.#emit('test:diagnostic', { nesting, message, level: 'info', ...location });
    return true;
  }

  #announce(test) {
    const entry = this.#entryOf(test);
    if (!test.parent || entry.isAnnounced) return;
    entry.isAnnounced = true;
    this.#announce(test.parent);
    this.#emit('test:start', this.#identify(test));
  }
}

module.exports = { Report };

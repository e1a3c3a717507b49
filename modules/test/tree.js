// Tests and suites: when each starts, and the steps that it takes.
const { invalidArgType } = require('internal/errors');
const { beginTest, endRequest, getAsyncContext, setAsyncContext, workFor } = require('internal/runtime');
const { validateFunction, validateUint32 } = require('internal/validators');
const { hrtime } = require('process');
const { Attempt, limitsOf } = require('./attempt.js');
const { SuiteContext, TestContext } = require('./context.js');
const { cancelledByParent, failure } = require('./failure.js');
const { isSelected } = require('./selection.js');

const HOOK_NAMES = ['after', 'afterEach', 'before', 'beforeEach'];

function concurrencyOf({ concurrency }, inherited) {
  if (concurrency == null) return inherited;
  if (typeof concurrency === 'boolean') return concurrency ? Infinity : 1;
  if (typeof concurrency !== 'number') throw invalidArgType('options.concurrency', ['boolean', 'number'], concurrency);
  return validateUint32(concurrency, 'options.concurrency', 1);
}

// A reason may be empty.
const directiveOf = (option) => option === '' || option;

class Test {
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  // The children that have not started.
  waiting = [];
  notes = [];
  // What to undo when the test ends.
  cleanups = [];
  failure;
  plan;
  hasEnded = false;
  hasOnlyBelow = false;
  runsOnly = false;
  isAlwaysSelected = false;
  duration = 0;
  #running = new Set();
  #attempts = new Set();
  #failedChildren = 0;
  #hasRunOutOfChildren = false;
  #asyncContext = getAsyncContext();
  // Children start only while this is set, and no `before` hook is at work.
  #isOpen = false;
  #hooksAtWork = 0;
  #onIdle;
  // What --trace groups the test's callbacks under.
  #traced;
  #ended = Promise.withResolvers();

  constructor({ harness, parent, type, name, fn = () => {}, location = {} }, options = {}) {
    Object.assign(this, { harness, parent, type, name, fn, location });
    this.limits = limitsOf(options, parent?.limits.timeout);
    this.concurrency = concurrencyOf(options, parent?.concurrency ?? 1);
    this.nesting = parent ? parent.nesting + 1 : -1;
    this.filePath = parent?.parent ? parent.filePath : harness.filePath;
    this.only = Boolean(options.only);
    this.skip = directiveOf(options.skip);
    this.todo = directiveOf(options.todo) || (parent?.type === 'suite' && Boolean(parent.todo));
    this.expectFailure = options.expectFailure ?? parent?.expectFailure;
    this.context = type === 'suite' ? new SuiteContext(this) : new TestContext(this);
    if (options.plan !== undefined) this.context.plan(options.plan);
  }

  // args is ([name][, options][, fn]).
  declare(type, args, preset) {
    const { harness } = this;
    const fn = args.find((arg) => typeof arg === 'function');
    const options = { ...args.find((arg) => typeof arg === 'object' && arg !== null), ...preset };
    const name = (typeof args[0] === 'string' && args[0]) || fn?.name || '<anonymous>';
    const parent = this.hasEnded ? harness.root : this;
    const child = new Test({ harness, parent, type, name, fn, location: binding.callerLocation() }, options);
    if (this.hasEnded)
      child.fail(failure('parentAlreadyFinished', 'test could not be started because its parent finished'));
    parent.#adopt(child);
    // A suite's tests cannot start until its function has returned, so awaiting one there must not block.
    return this.type === 'suite' ? Promise.resolve() : child.#ended.promise;
  }

  addHook(name, fn, options) {
    validateFunction(fn, 'fn');
    const limits = limitsOf(options ?? {});
    const hook = { name, fn, limits, location: binding.callerLocation(), asyncContext: getAsyncContext() };
    if (name === 'before' && this.type !== 'suite') this.#runAtOnce(hook);
    else this.hooks[name].push(hook);
  }

  fail(error) {
    this.failure ??= error;
  }

  // Ends whatever the test is waiting for.
  interrupt(error) {
    for (const attempt of this.#attempts) {
      if (!attempt.isOver) this.fail(error);
      attempt.end(error);
    }
  }

  // Interrupts the innermost tests that are at work, and says whether there were any.
  interruptInnermost(error) {
    const found = [...this.#running, ...this.waiting].filter((child) => child.interruptInnermost(error)).length > 0;
    if (found || this.#attempts.size === 0) return found;
    this.interrupt(error);
    return true;
  }

  open() {
    this.#isOpen = true;
    this.startChildren();
  }

  get isIdle() {
    return this.waiting.length + this.#running.size + this.#hooksAtWork === 0;
  }

  startChildren() {
    while (this.#isOpen && this.#hooksAtWork === 0 && this.waiting.length > 0) {
      if (this.#running.size >= this.concurrency || (!this.parent && this.harness.isCollecting)) return;
      const child = this.waiting.shift();
      if (isSelected(child, this.harness.settings)) child.#run();
      else child.#leaveOut();
    }
    if (!this.isIdle) return;
    this.#onIdle?.();
    if (!this.parent && this.#isOpen) this.harness.rootIsIdle();
  }

  // Each hook runs once. One that fails ends the list.
  runOwnHooks(name) {
    return this.#runHooks(this.hooks[name].splice(0));
  }

  cancelChildren(error = cancelledByParent()) {
    for (const child of this.#running) child.interrupt(error);
    for (const child of this.waiting.splice(0)) child.#cancelUnstarted();
    for (const attempt of this.#attempts) attempt.end();
    return this.#whenIdle(() => {});
  }

  #adopt(child) {
    this.waiting.push(child);
    this.harness.report.declared(child);
    if (child.only) child.#noteOnly();
    if (child.type === 'suite' && !child.skip) this.harness.collect(child.#attempt(child.fn, {}));
    this.startChildren();
  }

  #noteOnly() {
    this.harness.warnOfOnly(this);
    for (let above = this.parent; above && above.type !== 'test'; above = above.parent) above.hasOnlyBelow = true;
  }

  async #runAtOnce(hook) {
    this.#hooksAtWork++;
    await this.#attempt(hook.fn, hook.limits, hook);
    this.#hooksAtWork--;
    this.startChildren();
  }

  async #runHooks(hooks) {
    for (const hook of hooks) if (!(await this.#attempt(hook.fn, hook.limits, hook))) return;
  }

  // Resolves with whether fn succeeded.
  async #attempt(fn, limits, hook, confirm) {
    const attempt = new Attempt(this, hook);
    this.#attempts.add(attempt);
    const outer = this.#traced && workFor(this.#traced);
    // A function runs in the async context in which it was declared, not in that of the test before it.
    const outerContext = getAsyncContext();
    setAsyncContext(hook ? hook.asyncContext : this.#asyncContext);
    const outcome = attempt.run(fn, this.context, limits, confirm);
    setAsyncContext(outerContext);
    if (this.#traced) workFor(outer);
    const error = await outcome;
    this.#attempts.delete(attempt);
    if (error) this.fail(hook ? failure('hookFailed', error.cause, `failed running ${hook.name} hook`) : error);
    return !error;
  }

  #inheritedHooks(name) {
    if (!this.parent) return [];
    const [near, far] = [this.parent.hooks[name], this.parent.#inheritedHooks(name)];
    return name === 'beforeEach' ? [...far, ...near] : [...near, ...far];
  }

  async #run() {
    const began = hrtime.bigint();
    this.parent.#running.add(this);
    this.harness.report.started(this);
    if (this.type === 'test' && !this.skip) this.#traced = beginTest(this.context.fullName);
    if (this.parent.failure?.failureType === 'hookFailed') this.fail(this.parent.failure);
    if (this.skip || this.failure) await undefined;
    else await (this.type === 'suite' ? this.#runSuite() : this.#runTest());
    for (const cleanup of this.cleanups.splice(0)) cleanup();
    if (!this.isIdle) await this.cancelChildren();
    this.duration = Number(hrtime.bigint() - began) / 1e6;
    this.#end();
    this.parent.#running.delete(this);
    this.parent.#hasRunOutOfChildren ||= this.parent.isIdle;
    this.parent.startChildren();
  }

  async #runTest() {
    const beforeEach = this.#inheritedHooks('beforeEach');
    if (beforeEach.length > 0) await this.#runHooks(beforeEach);
    this.#isOpen = true;
    if (!this.failure) await this.#attempt(this.fn, this.limits, undefined, () => this.#confirm());
    this.#isOpen = false;
    if (this.expectFailure) this.failure = require('./expectation.js').judge(this.expectFailure, this.failure);
    await this.#runHooks(this.#inheritedHooks('afterEach'));
    await this.runOwnHooks('after');
  }

  // Node waits for subtests that the function did not await, unless earlier ones have already run out.
  #confirm() {
    if (this.isIdle || this.#hasRunOutOfChildren) return this.plan?.check();
    return this.#whenIdle(() => {}).then(() => this.plan?.check());
  }

  async #runSuite() {
    await this.runOwnHooks('before');
    if (!this.failure) await this.#attempt(() => this.#whenIdle(() => this.open()), this.limits);
    this.#isOpen = false;
    await this.runOwnHooks('after');
  }

  #whenIdle(action) {
    return new Promise((resolve) => {
      this.#onIdle = resolve;
      action();
      if (this.isIdle) resolve();
    });
  }

  #cancelUnstarted() {
    if (!isSelected(this, this.harness.settings)) return this.#leaveOut();
    this.harness.report.numbered(this);
    for (const child of this.waiting.splice(0)) child.#cancelUnstarted();
    if (!this.skip) this.fail(cancelledByParent());
    this.#end();
  }

  #leaveOut() {
    this.hasEnded = true;
    this.harness.report.leftOut(this);
    this.#ended.resolve();
  }

  #end() {
    const count = this.#failedChildren;
    if (count > 0) this.fail(failure('subtestsFailed', `${count} subtest${count > 1 ? 's' : ''} failed`));
    if (this.failure && !this.todo) this.parent.#failedChildren++;
    this.hasEnded = true;
    if (this.#traced) endRequest(this.#traced, this.failure ? 'failed' : 'passed');
    this.harness.report.ended(this);
    this.#ended.resolve();
  }
}

module.exports = { HOOK_NAMES, Test };

// Tests and suites. The children of each run one at a time, in order.
const { AsyncLocalStorage } = require('async_hooks');
const { validateFunction, validateNumber } = require('internal/validators');
const { clearTimeout, setImmediate, setTimeout } = require('timers');
const { TestContext } = require('./context.js');

const HOOK_NAMES = ['before', 'after', 'beforeEach', 'afterEach'];

// The test or suite whose code is running.
const enclosing = new AsyncLocalStorage();

// A function that names a second parameter reports through that callback.
function invoke(fn, context) {
  return new Promise((resolve, reject) => {
    if (fn.length < 2) resolve(fn.call(context, context));
    else fn.call(context, context, (error) => (error ? reject(error) : resolve()));
  });
}

class Test {
  hooks = Object.fromEntries(HOOK_NAMES.map((name) => [name, []]));
  context = new TestContext(this);
  notes = [];
  // { error, cancelled }, once something has gone wrong.
  failure;
  failedChildren = 0;
  isRunning = false;
  assertions = 0;
  planned;
  #waiting = [];
  #runningChild;
  #draining;
  #stops = [];
  #hasEnded = false;

  constructor({ name, fn, parent, isSuite, reporter = parent.reporter, skip, todo, timeout = Infinity, plan }) {
    validateNumber(timeout, 'options.timeout', 0);
    Object.assign(this, {
      name,
      fn,
      parent,
      isSuite,
      reporter,
      skip,
      todo: todo || parent?.todo,
      timeout,
      planned: plan,
    });
    this.depth = parent ? parent.depth + 1 : -1;
  }

  // args is ([name][, options][, fn]).
  declare(isSuite, args, preset) {
    if (this.#hasEnded) throw new Error('test could not be started because its parent finished');
    const fn = args.find((arg) => typeof arg === 'function');
    const { skip, todo, timeout, plan } = { ...args.find((arg) => typeof arg === 'object'), ...preset };
    const name = (typeof args[0] === 'string' && args[0]) || fn?.name || '<anonymous>';
    const child = new Test({ name, fn, parent: this, isSuite, skip, todo, timeout: timeout ?? undefined, plan });
    if (isSuite && !skip) child.#collect();
    this.assertions++;
    const finished = new Promise((resolve) => this.#waiting.push(() => child.#run().then(resolve)));
    if (this.isRunning || !this.parent) this.#drain();
    // A suite's tests cannot start until its function has returned.
    return this.isSuite && this.parent ? Promise.resolve() : finished;
  }

  addHook(name, fn) {
    this.hooks[name].push(validateFunction(fn, 'fn'));
    if (name === 'before' && (this.isRunning || !this.parent)) {
      const ran = this.#runHooks('before');
      this.#waiting.push(() => ran);
      this.#drain();
    }
  }

  innermostRunning() {
    return this.#runningChild && (this.#runningChild.innermostRunning() ?? this.#runningChild);
  }

  // Ends the steps that the test is waiting for.
  interrupt(error, cancelled = false) {
    this.failure ??= { error, cancelled };
    for (const stop of this.#stops.splice(0)) stop();
  }

  cancel(reason) {
    this.innermostRunning()?.cancel('test did not finish before its parent and was cancelled');
    this.interrupt(reason, true);
  }

  get isBusy() {
    return this.#draining !== undefined;
  }

  hasHooksLeft() {
    return this.hooks.after.length > 0;
  }

  // The root has no end of its own: more tests may be declared at any time.
  async closeWhenIdle() {
    if (this.isBusy) return;
    await this.#runHooks('after');
    if (this.failure) this.reporter.strayError(this.failure.error);
    this.failure = undefined;
  }

  #collect() {
    const collected = this.#attempt(this.fn);
    this.#waiting.unshift(() => collected);
  }

  #drain() {
    this.#draining ??= (async () => {
      await undefined;
      while (this.#waiting.length > 0) await this.#waiting.shift()();
      this.#draining = undefined;
      if (!this.parent && this.hasHooksLeft()) setImmediate(() => this.closeWhenIdle());
    })();
    return this.#draining;
  }

  #attempt(fn) {
    return new Promise((resolve) => {
      this.#stops.push(resolve);
      if (!fn) return resolve();
      enclosing.run(this, invoke, fn, this.context).then(resolve, (error) => {
        this.failure ??= { error };
        resolve();
      });
    });
  }

  async #runHooks(name) {
    for (const hook of this.hooks[name].splice(0)) await this.#attempt(hook);
  }

  #ancestors() {
    return this.parent ? [this.parent, ...this.parent.#ancestors()] : [];
  }

  async #run() {
    this.parent.#runningChild = this;
    this.reporter.started(this);
    if (this.parent.failure && this.parent.isSuite)
      this.cancel('test did not finish before its parent and was cancelled');
    else if (!this.skip) await this.#execute();
    if (this.failedChildren > 0)
      this.failure ??= { error: `${this.failedChildren} of its subtests failed`, inherited: true };
    if (this.failure && !this.todo) this.parent.failedChildren++;
    this.parent.#runningChild = undefined;
    this.reporter.finished(this);
  }

  async #execute() {
    const around = this.isSuite ? [] : this.#ancestors();
    const expire = () => this.cancel(`test timed out after ${this.timeout}ms`);
    const timer = this.timeout < Infinity ? setTimeout(expire, this.timeout) : undefined;
    this.isRunning = true;
    await this.#runHooks('before');
    for (const hook of around.toReversed().flatMap(({ hooks }) => hooks.beforeEach)) await this.#attempt(hook);
    if (!this.isSuite && !this.failure) await this.#attempt(this.fn);
    await this.#drain();
    clearTimeout(timer);
    if (this.planned !== undefined && this.planned !== this.assertions) {
      this.failure ??= { error: `plan expected ${this.planned} assertions but received ${this.assertions}` };
    }
    for (const hook of around.flatMap(({ hooks }) => hooks.afterEach)) await this.#attempt(hook);
    await this.#runHooks('after');
    this.isRunning = false;
    this.#hasEnded = true;
    TestContext.release(this.context);
  }
}

module.exports = { Test, HOOK_NAMES, enclosing };

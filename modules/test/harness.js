// Ties the tree of tests to the process: its start and end, stray errors and hangs.
const process = require('process');
const { enclosing } = require('./attempt.js');
const { failure } = require('./failure.js');
const { setImmediate } = require('./real_timers.js');
const { Report } = require('./report.js');
const { optionsFromFlags } = require('./settings.js');
const { Test } = require('./tree.js');

// Node's first test starts this many microtasks after it is declared.
const JOBS_BEFORE_START = 10;
// And its top-level `after` hooks wait this many, so that what follows `await test()` comes first.
const JOBS_BEFORE_AFTER_HOOKS = 7;

let current;

function strayErrorNote(attempt, error, event) {
  const text = require('internal/inspect').format('%s', error instanceof Error ? `${error}` : error);
  const activity = `generated asynchronous activity after the test ended. This activity created the error "${text}"`;
  if (!attempt) return `Error: A resource ${activity} which triggered an ${event} event, caught by the test runner.`;
  const { name, location } = attempt.hook ?? attempt.test;
  const place = `${require('path').relative('.', location.file ?? '.')}:${location.line}:${location.column}`;
  const owner = `${attempt.hook ? 'Test hook' : 'Test'} "${name}" at ${place}`;
  return `Error: ${owner} ${activity} and would have caused the test to fail, but instead triggered an ${event} event.`;
}

class Harness {
  filePath = process.argv[1];
  #collecting = 0;
  #isClosing = false;
  #notes = [];
  #finish;
  #listeners = {
    uncaughtException: (error) => this.#blame(error, 'uncaughtException'),
    unhandledRejection: (error) => this.#blame(error, 'unhandledRejection'),
    beforeExit: () => this.#loopIsEmpty(),
  };

  // options are those of run(). finish(tally, notes) closes the report.
  constructor(options, { emit, finish, heedsOnly = true }) {
    const { only, forceExit, testNamePatterns: namePatterns, testSkipPatterns: skipPatterns } = options;
    this.settings = { only, heedsOnly: heedsOnly || only, forceExit, namePatterns, skipPatterns };
    this.report = new Report(emit);
    this.root = new Test({ harness: this, type: 'root', name: '<root>' }, { timeout: options.timeout });
    this.#finish = finish;
    current = this;
  }

  // Until this, a throw is a failure to load, and ends the process as usual.
  start() {
    for (const [event, listener] of Object.entries(this.#listeners)) process.on(event, listener);
    this.root.open();
  }

  get isCollecting() {
    return this.#collecting > 0;
  }

  // No top-level test starts while a suite is still declaring its own.
  async collect(declared) {
    this.#collecting++;
    await declared;
    this.#collecting--;
    this.root.startChildren();
  }

  warnOfOnly(test) {
    if (!this.settings.heedsOnly) test.notes.push("'only' and 'runOnly' require the --test-only command-line option.");
  }

  // More tests may yet be declared, so the report stays open until the loop is empty.
  async rootIsIdle() {
    if (this.report.tally.counts.topLevel > 0) {
      for (let job = 0; job < JOBS_BEFORE_AFTER_HOOKS; job++) await undefined;
      await this.#runAfterHooks();
    }
    if (this.settings.forceExit && !this.#isClosing && this.root.isIdle) this.#close();
  }

  async abort(error) {
    await this.root.cancelChildren(error);
    this.#close();
  }

  async #runAfterHooks() {
    if (this.#isClosing) return;
    this.#isClosing = true;
    await this.root.runOwnHooks('after');
    this.#isClosing = false;
  }

  #blame(error, event) {
    const attempt = enclosing.getStore();
    const stray = error?.code === 'ERR_TEST_FAILURE' ? error : failure(event, error);
    if (attempt && !attempt.isOver) {
      attempt.end(stray);
    } else if (attempt && !attempt.hook && !attempt.test.hasEnded && attempt.test.type === 'test') {
      attempt.test.fail(stray);
    } else {
      this.#notes.push(strayErrorNote(attempt, error, event));
      this.report.tally.success = false;
    }
  }

  #loopIsEmpty() {
    const stuck = failure(
      'cancelledByParent',
      'Promise resolution is still pending but the event loop has already resolved',
    );
    const { root } = this;
    if (root.interruptInnermost(stuck)) {
      setImmediate(() => {}); // so that 'beforeExit' comes again
    } else if (root.hooks.after.length > 0) {
      setImmediate(() => this.#runAfterHooks());
    } else {
      this.#close();
    }
  }

  #close() {
    if (!process.listeners('beforeExit').includes(this.#listeners.beforeExit)) return;
    for (const [event, listener] of Object.entries(this.#listeners)) process.off(event, listener);
    if (this.root.failure) this.#reportRootFailure();
    this.#finish(this.report.tally, this.#notes);
  }

  // A failed hook at the top level has no test of its own to fail.
  #reportRootFailure() {
    const { root, filePath: file } = this;
    const test = new Test({ harness: this, parent: root, type: 'test', name: file ?? root.name });
    Object.assign(test, { failure: root.failure, hasEnded: true, location: { line: 1, column: 1, file } });
    this.report.declared(test);
    this.report.numbered(test);
    this.report.ended(test);
  }
}

// Sets up a test file that runs as a script, on its own or under the runner.
async function startScript() {
  const options = optionsFromFlags();
  const toRunner = process.env.MINIJS_TEST_MARK && require('./runner/channel.js').openToRunner();
  const output = toRunner || require('./reporters/output.js').openOutput();
  const setup = !toRunner && options.globalSetupPath && require('./runner/global_setup.js');
  let tearDown;
  async function finish(tally, notes) {
    if (!tally.success) process.exitCode ||= 1;
    if (toRunner) toRunner.conclude(tally, notes);
    else tally.close(output.emit, notes);
    await Promise.all([output.close(), tearDown?.()]);
    if (options.forceExit) process.exit();
  }
  const harness = new Harness(options, { emit: output.emit, finish, heedsOnly: !toRunner });
  if (setup) tearDown = await setup.setUp(options.globalSetupPath, process.cwd());
  for (let job = 0; job < JOBS_BEFORE_START; job++) await undefined;
  harness.start();
}

function currentParent() {
  if (!current) startScript();
  return enclosing.getStore()?.test ?? current.root;
}

module.exports = { Harness, currentParent };

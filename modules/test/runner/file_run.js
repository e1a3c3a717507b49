// One test file, in a process of its own.
const { spawn } = require('child_process');
const { childArgs } = require('internal/runtime');
const { basename, resolve } = require('path');
const process = require('process');
const { failure } = require('../failure.js');
const { readLine } = require('./channel.js');

const MARK = '\x1eminijs-test:';

function onLines(stream, listener) {
  let partial = '';
  stream.setEncoding('utf8').on('data', (text) => {
    const lines = text.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop();
    for (const line of lines) listener(`${line}\n`);
  });
  stream.on('end', () => partial && listener(partial));
}

function flagsOf({ execArgv, forceExit, only, testNamePatterns, testSkipPatterns, timeout }) {
  return [
    ...childArgs,
    ...execArgv,
    ...testNamePatterns.map((pattern) => `--test-name-pattern=${pattern}`),
    ...testSkipPatterns.map((pattern) => `--test-skip-pattern=${pattern}`),
    ...(forceExit ? ['--test-force-exit'] : []),
    ...(only ? ['--test-only'] : []),
    ...(timeout < Infinity ? [`--test-timeout=${Math.ceil(timeout)}`] : []),
  ];
}

// --trace writes to stderr, where it should stay, one file's after another's.
const tracesToStderr = childArgs.some((arg) => /^--(trace(=|$)|why)/.test(arg));

class FileRun {
  // Those that wait for the files before this one.
  events = [];
  hasEnded = false;
  #options;
  #onEvent;
  #child;
  #began;
  #results = 0;
  #hasFailedTest = false;
  #failure;

  // onEvent() hears that there are new events.
  constructor(name, number, options, onEvent) {
    this.name = name;
    this.file = resolve(options.cwd, name);
    this.identity = { name, nesting: 0, testId: number, line: 1, column: 1, file: this.file };
    this.#options = options;
    this.#onEvent = onEvent;
  }

  // With onLoad, the process tells it of each file that it loads.
  run({ workerId, isAlone, onLoad }) {
    const { argv, cwd, env = process.env } = this.#options;
    const flags = flagsOf(this.#options).map((flag) => (isAlone ? flag : this.#withOwnTraceFile(flag)));
    const settings = {
      cwd,
      env: { ...env, NODE_TEST_CONTEXT: 'child-v8', NODE_TEST_WORKER_ID: workerId, MINIJS_TEST_MARK: MARK },
      stdio: ['ignore', 'pipe', tracesToStderr ? 'inherit' : 'pipe'],
    };
    const args = [...flags, this.file, ...argv];
    this.#began = process.hrtime.bigint();
    this.#child = onLoad
      ? require('../../watch/shared.js').spawnWatched(args, settings, onLoad)
      : spawn(process.execPath, args, settings);
    const { stdout, stderr } = this.#child;
    if (stdout) onLines(stdout, (line) => this.#read(line));
    if (stderr) onLines(stderr, (message) => this.#add('test:stderr', { file: this.name, message }));
    this.#child.on('error', (error) => (this.#failure ??= failure('testCodeFailure', error)));
    return new Promise((done) => this.#child.on('close', (exitCode, signal) => done(this.#end(exitCode, signal))));
  }

  cancel(error) {
    this.#failure ??= error;
    this.#child?.kill();
    this.#end();
  }

  // "trace.html" becomes "trace.2-name.test.js.html".
  #withOwnTraceFile(flag) {
    if (!flag.startsWith('--trace-out=')) return flag;
    return flag.replace(/\.\w+$/, (extension) => `.${this.identity.testId}-${basename(this.file)}${extension}`);
  }

  #read(line) {
    const { printed, type, data, isDamaged } = readLine(line, MARK);
    if (printed) this.#add('test:stdout', { file: this.name, message: printed });
    if (isDamaged) this.#failure ??= failure('testCodeFailure', 'other output on stdout broke into a result');
    if (type === 'test:pass' || type === 'test:fail') this.#results++;
    if (type === 'test:fail' && data.nesting === 0 && !data.todo) this.#hasFailedTest = true;
    if (type) this.#add(type, data);
  }

  #add(type, data) {
    if (this.hasEnded) return;
    this.events.push({ type, data });
    this.#onEvent();
  }

  // The file has a result of its own only when its tests do not tell the whole story.
  #end(exitCode = 0, signal = null) {
    if (this.hasEnded) return;
    let error = this.#failure;
    if (!error && exitCode !== 0) {
      error = failure(this.#hasFailedTest && !signal ? 'subtestsFailed' : 'testCodeFailure', 'test failed');
      Object.assign(error, { exitCode, signal, stack: 'Error: test failed' });
    }
    const duration = this.#began ? Number(process.hrtime.bigint() - this.#began) / 1e6 : 0;
    const details = { duration_ms: duration, type: 'test', ...(error && { error }) };
    const result = { ...this.identity, testNumber: this.identity.testId, details };
    this.events.push({ type: 'test:complete', data: { ...result, details: { ...details, passed: !error } } });
    if (error ? error.failureType !== 'subtestsFailed' : this.#results === 0) {
      this.events.push({ type: 'test:start', data: this.identity });
      this.events.push({ type: error ? 'test:fail' : 'test:pass', data: result });
    }
    this.hasEnded = true;
    this.#onEvent();
  }
}

module.exports = { FileRun, tracesToStderr };

// Prints results in the layout of Node's spec reporter.
const { inspect } = require('internal/inspect');
const { hrtime } = require('process');

const MARKS = { pass: '✔', fail: '✖', cancelled: '✖', skipped: '﹣', todo: '✔' };

const millisecondsSince = (start) => Number(hrtime.bigint() - start) / 1e6;
const describe = (error) => inspect(error).replace(/^/gm, '  ');

function outcomeOf({ skip, todo, failure }) {
  if (todo) return 'todo';
  if (failure) return failure.cancelled ? 'cancelled' : 'fail';
  return skip ? 'skipped' : 'pass';
}

function directiveOf({ skip, todo }) {
  const reason = skip || todo;
  if (!reason) return '';
  return ` # ${typeof reason === 'string' ? reason : skip ? 'SKIP' : 'TODO'}`;
}

class Reporter {
  #stream;
  #began = hrtime.bigint();
  // From each unfinished test to { began, announced }.
  #open = new Map();
  #counts = { tests: 0, suites: 0, pass: 0, fail: 0, cancelled: 0, skipped: 0, todo: 0 };
  #failures = [];
  #passed = true;

  constructor(stream) {
    this.#stream = stream;
  }

  started(test) {
    const parent = this.#open.get(test.parent);
    if (parent && !parent.announced) {
      parent.announced = true;
      this.#print(`▶ ${test.parent.name}`, test.parent.depth);
    }
    this.#open.set(test, { began: hrtime.bigint(), announced: false });
  }

  finished(test) {
    const { failure, todo, depth } = test;
    const outcome = outcomeOf(test);
    const mark = failure && todo ? '⚠' : MARKS[outcome];
    const line = `${mark} ${test.name} (${millisecondsSince(this.#open.get(test).began)}ms)${directiveOf(test)}`;
    this.#open.delete(test);
    this.#print(line, depth);
    for (const note of test.notes) this.#print(`ℹ ${note}`, depth);

    for (const count of test.isSuite ? ['suites'] : ['tests', outcome]) this.#counts[count]++;
    if (failure && !failure.inherited) this.#failures.push(`${line}\n${describe(failure.error)}`);
    if (failure && !todo) this.#passed = false;
  }

  strayError(error, test) {
    this.#passed = false;
    this.#print(`ℹ Error ${test ? `after the end of "${test.name}"` : 'outside any test'}:\n${describe(error)}`);
  }

  // Returns whether the run passed.
  summarize() {
    for (const [name, count] of Object.entries(this.#counts)) this.#print(`ℹ ${name} ${count}`);
    this.#print(`ℹ duration_ms ${millisecondsSince(this.#began)}`);
    if (this.#failures.length > 0) this.#print(`\n✖ failing tests:\n\n${this.#failures.join('\n\n')}`);
    return this.#passed;
  }

  #print(text, depth = 0) {
    this.#stream.write(`${'  '.repeat(depth)}${text}\n`);
  }
}

module.exports = { Reporter };

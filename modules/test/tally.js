// Counts results, and makes the events that close a report.
const { hrtime } = require('process');
const { isCancellation } = require('./failure.js');

const LABELS = {
  tests: 'tests',
  suites: 'suites',
  passed: 'pass',
  failed: 'fail',
  cancelled: 'cancelled',
  skipped: 'skipped',
  todo: 'todo',
};

function outcomeOf({ skip, todo, details: { error } }) {
  if (skip) return 'skipped';
  if (todo) return 'todo';
  if (!error) return 'passed';
  return isCancellation(error) ? 'cancelled' : 'failed';
}

class Tally {
  success = true;
  counts = { tests: 0, failed: 0, passed: 0, cancelled: 0, skipped: 0, todo: 0, topLevel: 0, suites: 0 };
  #began = hrtime.bigint();

  // result is the data of 'test:pass' or 'test:fail'.
  add(result) {
    const outcome = outcomeOf(result);
    if (result.nesting === 0) this.counts.topLevel++;
    for (const name of result.details.type === 'suite' ? ['suites'] : ['tests', outcome]) this.counts[name]++;
    if (outcome === 'failed' || outcome === 'cancelled') this.success = false;
  }

  summary(file) {
    const { success, counts } = this;
    return { success, counts, duration_ms: Number(hrtime.bigint() - this.#began) / 1e6, file };
  }

  // notes are said between the plan and the totals.
  close(emit, notes = []) {
    const summary = this.summary();
    const totals = Object.entries(LABELS).map(([name, label]) => `${label} ${this.counts[name]}`);
    emit('test:plan', { nesting: 0, count: this.counts.topLevel });
    for (const message of [...notes, ...totals, `duration_ms ${summary.duration_ms}`]) {
      emit('test:diagnostic', { nesting: 0, message, level: 'info' });
    }
    emit('test:summary', summary);
  }
}

module.exports = { Tally };

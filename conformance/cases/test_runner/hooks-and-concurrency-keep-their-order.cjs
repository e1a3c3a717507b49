const { run } = require('./fixtures/project.cjs')({
  'order.js': () => {
    const { after, afterEach, before, beforeEach, describe, it, test } = require('node:test');
    const turn = () => new Promise(setImmediate);
    const log = [];
    process.on('exit', () => console.log(log.map((line) => `> ${line}`).join('\n')));
    before(() => log.push('root before'));
    after(() => log.push('root after'));
    test('parent', async (t) => {
      t.after(() => log.push(`after: passed ${t.passed}, aborted ${t.signal.aborted}`));
      const child = t.test('child', () => log.push('child starts at once'));
      log.push('declared');
      await child;
      t.test('quick, and not awaited', () => {});
    });
    describe('overlapping', { concurrency: 2 }, () => {
      log.push('suites are read first');
      for (const [name, turns] of Object.entries({ slow: 3, quick: 1, third: 1 })) {
        it(name, async () => {
          log.push(`${name} starts`);
          for (let i = 0; i < turns; i++) await turn();
          log.push(`${name} ends`);
        });
      }
    });
    describe('around', () => {
      beforeEach((t) => log.push(`before ${t.fullName}`));
      afterEach((t) => log.push(`after ${t.name}: ${t.passed}`));
      it('outer', (t) => t.test('inner'));
      it.skip('skipped');
      it('callback and promise', async (_t, _done) => {});
      it('throws from a timer', (_t, _done) => setTimeout(() => JSON.parse('{'), 1));
      it('rejects unheard', (_t, _done) => void Promise.reject(new Error('unheard')));
    });
    describe('failing beforeEach', () => {
      beforeEach(() => Promise.reject(new Error('no')));
      afterEach(() => log.push('afterEach runs anyway'));
      it('not run', () => log.push('wrong'));
    });
    test('aborted', { signal: AbortSignal.abort() }, () => log.push('wrong'));
    test('short of its plan', { plan: 2 }, (t) => t.assert.ok(true));
    test('waits for its plan', (t) => {
      t.plan(1, { wait: true });
      setImmediate(() => t.assert.ok(true));
    });
    log.push('end of file');
    process.nextTick(() => log.push('tick'));
  },
});

run(['--test-reporter=tap', 'order.js'], { keep: /^ *(ok|not ok|failureType|>)|^# (pass|fail|cancelled)/ });

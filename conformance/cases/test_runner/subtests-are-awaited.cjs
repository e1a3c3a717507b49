// A test waits for subtests that it did not await, and each function keeps the async context of its declaration.
const { run } = require('./fixtures/project.cjs')({
  'unawaited.js': () => {
    const test = require('node:test');
    const { setTimeout: sleep } = require('node:timers/promises');
    test('returns at once', (t) => {
      t.test('first', () => sleep(5));
      t.test('second', () => sleep(5));
    });
    test('calls back', (t, done) => {
      t.test('child', () => sleep(5));
      done();
    });
    test('has a plan', (t) => {
      t.plan(2);
      t.test('child', () => sleep(5).then(() => t.assert.ok(true)));
    });
    test('has a failing child', (t) => {
      t.test('child', () => sleep(5).then(() => Promise.reject(new Error('late'))));
    });
    test('throws', (t) => {
      t.test('child', () => sleep(5));
      throw new Error('early');
    });
    test('awaits only the first', async (t) => {
      await t.test('first');
      t.test('second', () => sleep(5));
    });
  },
  'contexts.js': () => {
    const { beforeEach, test } = require('node:test');
    const storage = new (require('node:async_hooks').AsyncLocalStorage)();
    const seen = [];
    const look = () => void seen.push(storage.getStore());
    storage.run('hook', () => beforeEach(() => (look(), storage.enterWith('leaked'))));
    storage.run('outer', () => test(async (t) => (look(), storage.run('inner', () => t.test(look)))));
    test(look);
    process.on('exit', () => console.log('seen', seen.join()));
  },
  'after.mjs': `
    import { after, test } from 'node:test';
    const seen = [];
    after(() => seen.push('after'));
    await test(() => {});
    for (let job = 0; job < 10; job++) await seen.push(job);
    process.on('exit', () => console.log('seen', seen.join()));`,
});

run(['--test-reporter=tap', 'unawaited.js'], { keep: /^ *(not )?ok|failureType/ });
run(['contexts.js'], { keep: /^seen/ });
run(['after.mjs'], { keep: /^seen/ });

const { run, read } = require('./fixtures/project.cjs')({
  'a.test.cjs': () => {
    const { before, describe, it, test } = require('node:test');
    console.log('printed # first');
    test('passes', (t) => t.diagnostic('a <note>'));
    describe('suite', () => {
      it('fails', () => require('node:assert').deepStrictEqual({ list: [1] }, { list: [2] }));
      it.skip('skipped');
      it('to do', { todo: 'later' }, () => Promise.reject('a text'));
      describe('empty', () => {});
    });
    test('parent #1', async (t) => {
      await t.test('too slow', { timeout: 1 }, (_t, _done) => setTimeout(() => {}, 20));
      t.test('not awaited', (_t, _done) => {});
    });
    describe('broken hook', () => {
      before(() => Promise.reject(new Error('two\nlines')));
      it('never starts');
    });
    test.expectFailure('expected to fail', () => Promise.reject(1));
  },
  'b.test.cjs': "require('node:test')('quiet')",
  'reporter.mjs': `export default async function* (events) {
    for await (const { type, data } of events) {
      if (type === 'test:fail') yield [data.name, data.line, data.details.error.failureType, JSON.stringify(data.details.error.cause.actual), '\\n'].join(' ');
      if (type === 'test:summary') yield JSON.stringify(data.counts) + '\\n';
    }
  }`,
});

const outputs = { spec: 'stdout', tap: 'tap.txt', dot: 'dot.txt', junit: 'junit.xml', './reporter.mjs': 'own.txt' };
const flags = Object.entries(outputs).flatMap(([name, to]) => [
  `--test-reporter=${name}`,
  `--test-reporter-destination=${to}`,
]);
run(['--test', ...flags]);
for (const name of ['tap.txt', 'dot.txt', 'own.txt']) console.log(read(name));
console.log(read('junit.xml').match(/^(\t+<|<\/?testsuites).*/gm).join('\n'));

const tests = (only) => `
  const { before, describe, it } = require('node:test');
  describe('A', () => {
    it('x', (t) => t.test('inner'));
    it${only}('y', async (t) => { await t.test('first'); t.runOnly(true); await t.test('second'); });
    describe('B', () => it('z'));
  });
  describe${only}('C', () => { it('x'); it('w'); });
  describe('D', async () => { before(() => process.on('exit', () => console.log('✔ hook of D'))); await null; it('q'); });
  it('top');`;
const { run } = require('./fixtures/project.cjs')({ 'plain.js': tests(''), 'only.js': tests('.only') });

const keep = /✔|✖|ℹ (pass|'only')/;
run(['only.js'], { keep });
run(['--test', '--test-only', 'only.js'], { keep });
run(['--test', '--test-name-pattern=x', '--test-name-pattern=/^a b Z$/i', 'plain.js'], { keep });
run(['--test-name-pattern=[CD]', '--test-skip-pattern=w', 'plain.js'], { keep });

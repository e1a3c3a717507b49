const named = "require('node:test')(require('node:path').relative('.', __filename) + ' after ' + (globalThis.files = (globalThis.files ?? -1) + 1))";
const names = ['a.test.js', 'lib/b-test.cjs', 'lib/test/deep/c.js', 'test-d.cts', 'lib/plain.js', 'node_modules/e.test.js', '.hidden/f.test.js'];
const { run } = require('./fixtures/project.cjs')({
  ...Object.fromEntries(names.map((name) => [name, named])),
  'odd/exits.js': 'process.exit(3)',
  'odd/no-tests.js': '',
  'odd/stray.js': "require('node:test')('stray', () => void setTimeout(() => { throw new Error('late'); }, 1))",
});

const keep = /^[✔✖]|^ℹ (Error|tests|fail)/;
run(['--test'], { keep });
run(['--test', '--test-isolation=none', 'lib/**/*.{js,cjs}'], { keep });
run(['--test', '--test-shard=2/3'], { keep });
run(['--test', 'odd/*'], { keep });
run(['--test', 'absent.js'], { keep });

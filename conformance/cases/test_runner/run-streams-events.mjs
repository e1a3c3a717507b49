import { run } from 'node:test';
import { tap } from 'node:test/reporters';
import project from './fixtures/project.cjs';

const { cwd } = project({
  'a.test.js': `const test = require('node:test');
    test('sees ' + process.argv[2], () => {});
    test('fails', () => { throw Object.assign(new RangeError('far'), { limit: 3n }); });
    test('skipped by its name', () => {});`,
});

const stream = run({ cwd, argv: ['its argument'], testSkipPatterns: /skipped/ });
stream.on('test:fail', ({ name, line, details: { error } }) => {
  console.log(name, line, error.code, error.cause instanceof RangeError, error.cause.message, error.cause.limit);
});
let text = '';
for await (const chunk of stream.compose(tap)) text += chunk;
console.log(text.match(/^(ok|not ok|1\.\.).*/gm));
console.log('exit code', process.exitCode);

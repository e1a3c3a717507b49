const { parseArgs } = require('util');
const report = require('./fixtures/report.cjs');

const options = {
  file: { type: 'string', short: 'f' },
  verbose: { type: 'boolean', short: 'v', multiple: true },
  color: { type: 'boolean', default: true },
};
const parse = (line, config) => () => JSON.stringify(parseArgs({ args: line.split(' '), options, ...config }));
report(
  parse('-vvfa.txt'),
  parse('--file=a=b -v x -- --color', { allowPositionals: true, tokens: true }),
  parse('-vf a --no-color', { allowNegative: true, tokens: true }),
  parse('-ab --x=1 --file --y - --__proto__=1', { strict: false }),
  ...['--other', '-x', 'stray', '--file', '-f -v', '--color=1', '--no-color'].map((line) => parse(line)),
  parse('', { options: { a: { type: 'number' } } }),
  parse('', { options: { a: { type: 'string', short: 'ab' } } }),
  parse('', { options: { a: { type: 'string', multiple: true, default: [1] } } }),
);

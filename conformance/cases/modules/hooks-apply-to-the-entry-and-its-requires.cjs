const { run } = require('../test_runner/fixtures/project.cjs')({
  'hooks.mjs': `import { readFileSync } from 'node:fs';
    export async function load(url, context, next) {
      if (!url.endsWith('.odd')) return next(url);
      return { format: 'commonjs', source: readFileSync(new URL(url), 'utf8').replace('SAY', 'console.log'), shortCircuit: true };
    }`,
  'main.odd': "SAY('main'); require('./other.odd')",
  'other.odd': "SAY('other')",
  'conditions.cjs': () => {
    const resolve = (name, context, next) => next(name, { conditions: ['mine', ...context.conditions] });
    console.log(require('pkg'));
    require('node:module').registerHooks({ resolve });
    console.log(require('pkg/second'));
  },
  'node_modules/pkg/package.json': JSON.stringify({
    exports: Object.fromEntries(['.', './second'].map((path) => [path, { mine: './mine.json', default: './plain.json' }])),
  }),
  'node_modules/pkg/mine.json': '"mine"',
  'node_modules/pkg/plain.json': '"plain"',
});

run(['--loader=./hooks.mjs', 'main.odd']);
run(['conditions.cjs']);

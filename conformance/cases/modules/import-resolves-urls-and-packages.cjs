const p = require('./fixtures/project.cjs')({
  'package.json': { type: 'module', imports: { '#fs': 'fs' } },
  'load.js': 'export default async (name, options) => (await import(name, options)).default;',
  'a.js': 'export default import.meta.url', 'a b.js': 'export default import.meta.filename', 'dir/index.js': '',
  'style.css': '', 'data.json': '\uFEFF{"a":1}',
  'node_modules/dual/package.json': { exports: { require: './c.cjs', import: './m.mjs' } },
  'node_modules/dual/m.mjs': 'export default "module"',
  'node_modules/legacy/package.json': { main: 'lib' }, 'node_modules/legacy/lib.js': 'module.exports = "legacy"',
});

(async () => {
  const { default: load } = await p.import('load.js');
  const names = ['./a.js', './a.js?v=1#x', './a%20b.js', './a', './dir', './dir%2Findex.js', './style.css', './data.json', 'dual',
    'dual/m.mjs', 'legacy', 'missing', 'node:none', 'https://example.invalid/a.js', 'data:text/javascript,export default 7 % 4'];
  for (const name of names) await p.show(name, () => load(name));
  await p.show('#fs', async () => (await load('#fs')) === require('fs'));
  const json = { with: { type: 'json' } };
  await p.show('json is shared', async () => (await load('./data.json', json)) === p.require('./data.json'));
  await p.show('not json', () => load('./a.js', json));
})();

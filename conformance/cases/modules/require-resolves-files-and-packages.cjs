const p = require('./fixtures/project.cjs')({
  'package.json': { name: 'self', exports: { './own': './a.js' }, imports: { '#a': './a.js', '#dep': 'plain', '#x/*': './dir/*.js' } },
  'a.js': '', 'a.json': '1', 'b.json': '2', 'dir/index.js': '', 'dir.js': '', 'link.js': { linkTo: 'dir/index.js' },
  'node_modules/plain/package.json': { main: 'lib' }, 'node_modules/plain/lib/index.js': '',
  'node_modules/no-main/package.json': { main: 'gone.js' },
  'node_modules/@s/p/package.json': {
    exports: {
      '.': { import: './m.mjs', node: { require: './c.js' }, default: './d.js' },
      './f/*': './lib/*.js', './f/*.js': './lib/*.js', './f/private/*': null,
      './list': ['bad', './d.js'], './out': '../x.js', './gone': './gone.js',
    },
  },
  'node_modules/@s/p/c.js': '', 'node_modules/@s/p/d.js': '', 'node_modules/@s/p/lib/x.js': '', 'node_modules/@s/p/lib/private/y.js': '',
  'node_modules/mixed/package.json': { exports: { '.': './a.js', node: './a.js' } },
});

(async () => {
  const requests = `./a ./b ./dir ./dir/ ./link plain plain/lib no-main missing self/own self/other #a #dep #x/index #none
    @s/p @s/p/f/x @s/p/f/x.js @s/p/f/private/y @s/p/f/../c @s/p/list @s/p/out @s/p/gone @s/p/package.json mixed fs node:fs node:none`;
  for (const request of requests.split(/\s+/)) await p.show(request, () => p.require.resolve(request));
  await p.show('paths option', () => require.resolve('plain', { paths: [`${p.root}/dir`] }));
})();

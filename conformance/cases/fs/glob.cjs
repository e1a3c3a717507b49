// glob finds paths by pattern, passing over dot files and circles of links.
const fs = require('node:fs');
const { hideRoot, root, tree } = require('./fixtures/sandbox.cjs');

tree({ 'a.js': '', 'b.ts': '', '.hidden.js': '', 'src/c.js': '', 'src/deep/d.js': '', 'src/.cache/e.js': '', 'lib/f1.md': '' });
fs.symlinkSync('..', 'src/up');
const patterns = ['*', '**/*.js', 'src/**', '*/', '.*', '*.{js,ts}', 'lib/f[0-9].?d', '!(a).*', 'src/../*.ts', 'a.js', 'none/*', ['*.js', 'a.*']];
for (const pattern of patterns) console.log(pattern, fs.globSync(pattern).sort());
console.log(fs.globSync(`${root}/src/*.js`).map(hideRoot));
console.log(fs.globSync('**/*.js', { exclude: ['src/deep'] }).sort());
fs.glob('*.js', { cwd: 'src', withFileTypes: true }, async (error, entries) => {
  console.log(error, entries.map((entry) => [entry.name, entry.isFile()]));
  for await (const path of fs.promises.glob('lib/*')) console.log(path);
});

// Listing, making and resolving paths through folders and symbolic links.
const fs = require('node:fs');
const { hideRoot, show, tree } = require('./fixtures/sandbox.cjs');

tree({ 'top/b.txt': '', 'top/a/deep/c.txt': '', 'top/z/d.txt': '' });
fs.symlinkSync('top/a/deep', 'short');
fs.symlinkSync('circle', 'circle');
fs.symlinkSync('gone', 'dangling');
(async () => {
  console.log(fs.readdirSync('top', { recursive: true }), await fs.promises.readdir('top', { recursive: true }));
  console.log(fs.readdirSync('.', { withFileTypes: true }).map((entry) => [entry.parentPath, entry.name, entry.isSymbolicLink()]));
  console.log(hideRoot(fs.mkdirSync('top/new/er/est', { recursive: true })), fs.mkdirSync('top/new', { recursive: true }));
  await show('through a file', () => fs.mkdirSync('top/b.txt/x', { recursive: true }));
  for (const path of ['short/c.txt', 'short/..', 'circle', 'dangling', 'top/no/such']) {
    await show(`realpath ${path}`, () => hideRoot(fs.realpathSync(path)));
    await show(`native ${path}`, () => hideRoot(fs.realpathSync.native(path)));
  }
  const dir = await fs.promises.opendir('top', { bufferSize: 1, recursive: true });
  const names = [];
  for await (const entry of dir) names.push(`${entry.parentPath}/${entry.name}`);
  console.log(names.sort());
  await show('after the end', () => dir.read());
})();

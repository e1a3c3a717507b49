// cp copies trees with their links, and refuses what would lose data or never end.
const fs = require('node:fs');
const { hideRoot, show, tree } = require('./fixtures/sandbox.cjs');

tree({ 'src/a.txt': 'a', 'src/sub/b.txt': 'b', 'src/skip/c.txt': 'c', 'old/a.txt': 'old' });
fs.symlinkSync('a.txt', 'src/link');
fs.utimesSync('src/a.txt', 1000, 2000);
(async () => {
  fs.cpSync('src', 'new/place', { recursive: true, preserveTimestamps: true, filter: (path) => !path.endsWith('skip') });
  console.log(fs.readdirSync('new/place', { recursive: true }), fs.statSync('new/place/a.txt').mtimeMs);
  await fs.promises.cp('src', 'old', { recursive: true, force: false });
  console.log(fs.readFileSync('old/a.txt', 'utf8'), hideRoot(fs.readlinkSync('old/link')));
  await fs.promises.cp('src', 'verbatim', { recursive: true, verbatimSymlinks: true });
  console.log(fs.readlinkSync('verbatim/link'));
  await show('exists', () => fs.promises.cp('src/a.txt', 'old/a.txt', { force: false, errorOnExist: true }));
  await show('not recursive', () => fs.promises.cp('src', 'flat'));
  await show('into itself', () => fs.promises.cp('src', 'src/sub/in', { recursive: true }));
  await show('onto itself', () => fs.promises.cp('src/a.txt', 'src/../src/a.txt'));
  await show('onto a file', () => fs.promises.cp('src', 'old/a.txt', { recursive: true }));
})();

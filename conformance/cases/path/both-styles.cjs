// The same awkward paths through every function, in the POSIX and Windows styles.
const path = require('node:path');

const samples = ['', '.', '..', '/', '//', '/a//b/../c/', 'a/./b.tar.gz', '.rc', 'a.', '../../é', 'C:', 'C:x\\..\\..', 'c:\\a/b\\', '\\\\host\\share\\d.e', '\\\\?\\C:\\a'];
for (const style of [path.posix, path.win32]) {
  for (const sample of samples) {
    const { normalize, dirname, basename, extname, isAbsolute, parse, format, join, resolve, relative } = style;
    const base = style === path.win32 ? 'C:\\w' : '/w';
    const results = [normalize, dirname, basename, extname, isAbsolute, parse].map((fn) => fn(sample));
    console.log(JSON.stringify([sample, ...results, format(parse(sample)), join(sample, '..', 'x'), resolve(base, sample), relative(base, resolve(base, sample))]));
  }
}
console.log(path.basename('a.js', '.js'), path.basename('.js', '.js'), path.format({ name: 'a', ext: 'js' }), path.win32.toNamespacedPath('C:\\a'));
for (const bad of [() => path.join('a', 1), () => path.resolve(null), () => path.format('a')]) {
  try {
    bad();
  } catch (error) {
    console.log(error.code, error.message);
  }
}

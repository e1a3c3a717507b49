// Which of some paths each pattern matches.
const { matchesGlob } = require('node:path');

const paths = ['a.js', '.a.js', 'b1.ts', 'x/a.js', 'x/y/a.js', 'x/.y/a.js', 'x/'];
for (const pattern of ['*', '*.js', '**', '**/a.js', 'x/**', '?[0-9].*', '{a,b{1..2}}.*', '[!a]*', '+(a|b)*', '!(a).*', '[[:alpha:]].js', 'x/*/']) {
  console.log(pattern, paths.filter((path) => matchesGlob(path, pattern)).join(' '));
}

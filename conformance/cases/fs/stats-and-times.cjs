// Stats tell kind, size, mode and times, as numbers or bigints.
const fs = require('node:fs');
require('./fixtures/sandbox.cjs');

fs.writeFileSync('file', 'four', { mode: 0o640 });
fs.symlinkSync('file', 'link');
fs.utimesSync('file', new Date(1500), '4102444800.25');
fs.lutimesSync('link', 7, 8);
const stats = fs.statSync('link');
console.log(Object.keys(stats), stats instanceof fs.Stats, stats.size, stats.mode.toString(8), stats.atimeMs, stats.mtime);
const big = fs.lstatSync('link', { bigint: true });
console.log(big.isSymbolicLink(), big.isFile(), big.size, big.mtimeNs, big.mtime);
console.log(fs.statSync('/dev/null').isCharacterDevice(), fs.statSync('.').isDirectory(), fs.statSync('none', { throwIfNoEntry: false }));
console.log(Object.keys(fs.statfsSync('.')));

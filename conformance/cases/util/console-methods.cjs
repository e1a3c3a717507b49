const { Console } = require('console');
const { Writable } = require('stream');

console.group('outer', { a: 1 });
console.log('two\nlines');
console.groupCollapsed();
console.dir({ a: { b: { c: 1 } } }, { depth: 0 });
console.groupEnd();
console.count();
console.count();
console.countReset();
console.count();
console.groupEnd();
console.table([{ a: 1, b: '漢字' }, { a: { x: 1, y: 2, z: 3 }, c: [1, 2, 3, 4] }, 5]);
console.table({ row: { a: 1, b: 2 } }, ['b', 'missing']);
console.table(new Map([['k', { v: 1 }]]));
console.table(new Set('ab').values());
console.table([]);
console.table('text');

// From here on, the console goes through the stream.
const write = process.stdout.write;
process.stdout.write = (text) => write.call(process.stdout, `> ${text}`);
console.info('patched %s', 'stream');
process.stdout.write = write;

const { assert, error } = new Console({ stdout: process.stdout, colorMode: true });
assert(false, 'wanted %d', 1);
assert(true, 'silent');
error(1, 'a', ['b']);

const broken = new Writable({ write: (chunk, encoding, done) => done(new Error('broken')) });
new Console(broken).log('lost');
console.log(console instanceof Console, Object.prototype.toString.call(console));

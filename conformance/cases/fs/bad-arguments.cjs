// Bad arguments are refused before anything is touched.
const fs = require('node:fs');
const { show } = require('./fixtures/sandbox.cjs');

const fd = fs.openSync('file', 'w+');
const bytes = Buffer.alloc(4);
const calls = [
  ['openSync', 1], ['openSync', 'a\0b'], ['openSync', 'a', 'z'], ['openSync', 'a', 'w', '9'], ['openSync', new URL('http://localhost/a')],
  ['closeSync', 'a'], ['closeSync', -1], ['closeSync', 1.5], ['accessSync', '.', 8], ['accessSync', '.', 'r'],
  ['readSync', fd, bytes, 5], ['readSync', fd, bytes, -1, 1], ['readSync', fd, bytes, 1, 5], ['readSync', fd, bytes, 0, 1, -2],
  ['readSync', fd, bytes, 0, 1, 2n ** 63n], ['readSync', fd, Buffer.alloc(0), 0, 1], ['writeSync', fd, 1], ['writeSync', fd, bytes, 5],
  ['writeSync', fd, 'abc', 0, 'hex'], ['writevSync', fd, [1]], ['writeFileSync', 'a', {}], ['readFileSync', 'file', 'klingon'],
  ['readFileSync', 'file', 1], ['utimesSync', 'file', {}, 1], ['chownSync', 'file', -2, 0], ['mkdirSync', 'a', { recursive: 1 }],
  ['rmSync', 'file', { maxRetries: -1 }], ['symlinkSync', 'a', 'b', 'door'], ['readFile', 'file'], ['stat', 'file'],
];
(async () => {
  for (const [name, ...args] of calls) await show(name, () => fs[name](...args));
  console.log(fs.existsSync({}), fs.existsSync('a\0b'), fs.readdirSync('.'));
})();

require('node:fs').watch(`${__filename}.none`, { throwIfNoEntry: false }).close();

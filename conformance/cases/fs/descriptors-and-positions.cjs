// Reads and writes with a position leave the descriptor's own where it was.
const fs = require('node:fs');
const { promisify } = require('node:util');
require('./fixtures/sandbox.cjs');

const fd = fs.openSync('file', 'w+');
console.log(fs.writeSync(fd, 'hello'), fs.writeSync(fd, Buffer.from('..J..'), 2, 1, 0), fs.writeSync(fd, new Uint16Array([0x2121])));
console.log(fs.writevSync(fd, [Buffer.from('a'), new DataView(new Uint8Array([98]).buffer)]));
const parts = [Buffer.alloc(2), Buffer.alloc(0), Buffer.alloc(10, '-')];
console.log(fs.readvSync(fd, parts, 1), parts.map(String));
const into = Buffer.alloc(6, '.');
console.log(fs.readSync(fd, into), fs.readSync(fd, into, { offset: 2, length: 3, position: 0n }), String(into));
fs.read(fd, { position: 5 }, async (error, count, buffer) => {
  console.log(error, count, buffer.length);
  console.log({ ...(await promisify(fs.write)(fd, 'z')) });
  fs.closeSync(fd);
  fs.fstat(fd, (closed) => console.log(closed.message, closed.errno, closed.syscall));
});

// Prints the time of a loop that sums the squares below its argument, and stores each sum in memory.
const section = (id, ...bytes) => [id, bytes.length, ...bytes];
const [get, set, tee, i32, constant, add, subtract, multiply] = [0x20, 0x21, 0x22, 0x7f, 0x41, 0x6a, 0x6b, 0x6c];
const body = [
  ...[1, 1, i32], // local 1 is the sum
  ...[0x03, 0x40], // loop
  ...[get, 0, constant, 1, subtract, set, 0],
  ...[constant, 0, get, 0, get, 0, multiply, get, 1, add, tee, 1, 0x36, 2, 0], // store
  ...[get, 0, 0x0d, 0, 0x0b], // again unless it is 0
  ...[get, 1, 0x0b],
];
const binary = Uint8Array.of(
  ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  ...section(1, 1, 0x60, 1, i32, 1, i32),
  ...section(3, 1, 0),
  ...section(5, 1, 0, 1),
  ...section(7, 1, 3, ...Buffer.from('sum'), 0, 0),
  ...section(10, 1, body.length, ...body),
);

const start = performance.now();
const count = Number(process.argv[2]);
const sum = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports.sum(count);
console.log(performance.now() - start);
const n = BigInt(count);
if (sum !== Number(BigInt.asIntN(32, ((n - 1n) * n * (2n * n - 1n)) / 6n))) throw new Error(`the sum is ${sum}`);

// A module is assembled by hand: each section is its id, its size and a list.
const sized = (bytes) => [bytes.length, ...bytes];
const name = (text) => sized([...Buffer.from(text)]);
const section = (id, ...items) => [id, ...sized([items.length, ...items.flat()])];
const body = (...code) => sized([0, ...code, 0x0b]);
const [i32, i64, f64] = [0x7f, 0x7e, 0x7c];
const bytes = Uint8Array.from([
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...section(1, [0x60, 1, i32, 1, i32], [0x60, 2, i64, f64, 2, f64, i64]),
  ...section(2, [...name('env'), ...name('back'), 0, 0]),
  ...section(3, [0], [1], [0], [0], [0]),
  ...section(4, [0x70, 0, 2]),
  ...section(5, [1, 1, 3]),
  ...section(6, [i32, 1, 0x41, 7, 0x0b]),
  ...section(7, ...['call', 'swap', 'load', 'grow', 'forever'].map((text, at) => [...name(text), 0, at + 1]),
    [...name('memory'), 2, 0], [...name('count'), 3, 0], [...name('table'), 1, 0]),
  ...section(9, [0, 0x41, 1, 0x0b, 1, 2]),
  ...section(10, body(0x20, 0, 0x10, 0), body(0x20, 1, 0x20, 0), body(0x20, 0, 0x2d, 0, 0), body(0x20, 0, 0x40, 0), body(0x20, 0, 0x10, 5)),
  ...[0, ...sized([...name('note'), 1, 2])],
]);
function show(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, 'throws', error.name ?? error);
  }
}

const { Module, Instance } = WebAssembly;
const compiled = new Module(bytes);
console.log(Module.imports(compiled), Module.exports(compiled), Module.customSections(compiled, 'note'));
console.log(WebAssembly.validate(bytes), WebAssembly.validate(bytes.subarray(0, 30)));
show('cut short', () => new Module(bytes.subarray(0, 30)));
show('endless list', () => new Module(Uint8Array.of(...bytes.subarray(0, 8), 3, 5, 255, 255, 255, 255, 15)));
show('no imports', () => new Instance(compiled));
show('bad import', () => new Instance(compiled, { env: { back: 1 } }));

function back(n) {
  if (n < 0) throw 'from JavaScript';
  return n === 0 ? 0 : n + wasm.call(n - 1);
}
const wasm = new Instance(compiled, { env: { back } }).exports;
show('calls back in', () => wasm.call(4));
show('wraps to 32 bits', () => [wasm.call(2 ** 32 + 1), wasm.call()]);
show('exception', () => wasm.call(-1));
show('several results', () => wasm.swap(-5n, 0.5));
show('number for i64', () => wasm.swap(1, 1));
show('recursion', () => wasm.forever(0));

const view = new Uint8Array(wasm.memory.buffer);
view[9] = 42;
show('shared bytes', () => wasm.load(9));
show('out of bounds', () => wasm.load(65536));
show('growth detaches', () => [wasm.grow(1), view.length, wasm.memory.grow(1), new Uint8Array(wasm.memory.buffer)[9]]);
show('past the maximum', () => wasm.memory.grow(1));
show('table', () => [wasm.table.get(0), wasm.table.get(1)(1n, 2)]);
show('global', () => [wasm.count.value++, +wasm.count]);
WebAssembly.instantiate(bytes, { env: { back: () => 9 } }).then(({ instance }) => console.log(instance.exports.call(0), instance.exports.load(9)));

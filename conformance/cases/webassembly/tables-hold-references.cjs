const { body, exported, externref, funcref, i32, imported, show, start, type } = require('./fixtures/assemble.cjs');
const { Table } = WebAssembly;

// It puts its import and `double` in the table, and `call(n, at)` calls an entry.
const caller = {
  types: [type([i32], [i32]), type([i32, i32], [i32])],
  imports: [imported('outer', 'function', 0), imported('table', 'table', funcref, 0, 3)],
  functions: [[0], [1]],
  exports: [exported('double', 'function', 1), exported('call', 'function', 2), exported('outer', 'function', 0)],
  elements: [[0, 0x41, 0, 0x0b, 2, 0, 1]],
  code: [body(0x20, 0, 0x20, 0, 0x6a), body(0x20, 0, 0x20, 1, 0x11, 0, 0)],
};
const table = new Table({ element: 'anyfunc', initial: 3, maximum: 4 });
const first = start(caller, { table, outer: (n) => -n });
show('entries', () => [table.get(0)(3), table.get(1) === first.double, table.get(0) === first.outer, table.get(2), first.call(4, 1)]);
show('past the end', () => table.get(3));
show('an empty entry', () => first.call(1, 2));
show('a plain function', () => table.set(2, () => {}));

// How Emscripten makes a function of JavaScript's fit for a table.
const wrap = (outer) => start({ types: caller.types, imports: [caller.imports[0]], exports: [caller.exports[2]] }, { outer }).outer;
const square = wrap((n) => n * n);
show('a wrapped function', () => [table.set(2, square), first.call(9, 2), table.get(2) === square, wrap(square) === square]);
show('growth', () => [table.grow(1, first.call), table.length, table.get(3).name]);
show('the wrong type', () => first.call(1, 3));
show('past the maximum', () => table.grow(1));
show('a second instance', () => [start(caller, { table, outer: square }).call(5, 0), first.call(6, 0), table.get(1) === first.double]);
show('the wrong import', () => start(caller, { table, outer: first.call }));

// How wasm-bindgen keeps JavaScript's values.
const { values, at, same } = start({
  types: [type([i32], [externref]), type([externref], [externref])],
  functions: [[0], [1]],
  tables: [[externref, 0, 4]],
  exports: [exported('values', 'table', 0), exported('at', 'function', 0), exported('same', 'function', 1)],
  code: [body(0x20, 0, 0x25, 0), body(0x20, 0)],
});
show('values', () => [values.grow(2), values.set(5, table), at(5) === table, at(4), at(0), same('text'), same(null), same()]);

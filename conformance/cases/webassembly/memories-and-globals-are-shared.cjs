const { body, bytesOf, exported, externref, i32, i64, imported, name, show, sized, start, type } = require('./fixtures/assemble.cjs');
const { Global, Memory } = WebAssembly;

const user = {
  types: [type([i32], [i32])],
  imports: [imported('memory', 'memory', 0, 1)],
  functions: [[0], [0]],
  exports: [exported('load', 'function', 0), exported('grow', 'function', 1), exported('a', 'memory', 0), exported('b', 'memory', 0)],
  code: [body(0x20, 0, 0x2d, 0, 0), body(0x20, 0, 0x40, 0)],
};
const memory = new Memory({ initial: 1, maximum: 3 });
const [first, second] = [start(user, { memory }), start(user, { memory })];
show('one object', () => [first.a === memory, first.b === memory, memory.buffer === memory.buffer]);
show('growth in one instance', () => {
  const before = memory.buffer;
  first.grow(1);
  new Uint8Array(memory.buffer)[70_000] = 5;
  return [before.byteLength, second.load(70_000)];
});
show('growth by nothing', () => {
  const before = memory.buffer;
  return [memory.grow(0), before.byteLength, memory.buffer.byteLength];
});
show('past the maximum', () => [first.grow(2), memory.grow(2)]);
show('transfer', () => memory.buffer.transfer());
show('too small', () => start(user, { memory: new Memory({ initial: 0 }) }));
show('no memory', () => start(user, { memory: new ArrayBuffer(8) }));
show('bad limits', () => new Memory({ initial: 2, maximum: 1 }));
show("another instance's", () => {
  const { own } = start({ memories: [[0, 1]], exports: [exported('own', 'memory', 0)] });
  const { grow, load } = start(user, { memory: own });
  return [grow(2), own.buffer.byteLength, load(150_000)];
});

const counter = {
  types: [type([], [])],
  imports: [imported('count', 'global', i32, 1), imported('step', 'global', i32, 0)],
  functions: [[0]],
  exports: [exported('add', 'function', 0), exported('step', 'global', 1)],
  code: [body(0x23, 0, 0x23, 1, 0x6a, 0x24, 0)],
};
const count = new Global({ value: 'i32', mutable: true }, 40);
const { add, step } = start(counter, { count, step: 2 });
show('globals', () => [add(), count.value, (count.value = 7), add(), +count, step.value]);
show('immutable', () => (step.value = 1));
show('a number for a mutable one', () => start(counter, { count: 1, step: 1 }));
show('a number for an i64', () => start({ imports: [imported('n', 'global', i64, 0)] }, { n: 1 }));
show('defaults', () => ['i64', 'f32', 'externref', 'anyfunc'].map((value) => new Global({ value }).value));
show('any value', () => start({ imports: [imported('it', 'global', externref, 0)], exports: [exported('it', 'global', 0)] }, { it: -0 }).it.value);
show('an empty custom section', () => WebAssembly.validate(bytesOf({}, 0, ...sized(name('x')))));
show('one import with two types', () => start({ types: [type([], []), type([i32], [])], imports: [imported('f', 'function', 0), imported('f', 'function', 1)] }, { f() {} }));

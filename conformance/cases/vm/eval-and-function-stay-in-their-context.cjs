const vm = require('node:vm');
const show = require('./fixtures/show.cjs');

const sandbox = vm.createContext({ marker: 1 });
show(
  sandbox,
  'Function("return [typeof marker, typeof process, this === globalThis]")()',
  '[new Function("a", "b", "return a + b + marker")(1, 2), Function("a", "").toString(), Function().name]',
  '[Function() instanceof Function, (() => {}) instanceof Function, Function.name, Function.length]',
  'try { Function("}); leaked = 1; (function () {") } catch (error) { [error.name, typeof leaked] }',
  '[(0, eval)("typeof marker"), globalThis.eval("typeof process"), eval === globalThis.eval, eval(5)]',
  '(0, eval)("var fromEval = 1; let kept = 2; function fromEvalToo() {} kept"); [fromEval, typeof kept]',
  '(0, eval)("\'use strict\'; var strictVar = 1; strictVar = 2; let also; also = strictVar") + typeof strictVar',
  'eval("var direct = 1"); [this.direct, delete direct]',
  '(function (local) { return eval("[local, typeof nowhere, typeof process, marker]"); })(3)',
  '(function () { eval("var local = 1"); return [local, typeof this.local]; })()',
  '(function () { "use strict"; let local; eval("local = 2"); return local; })()',
  '(function () { const renamed = eval, marker = 2; return renamed("marker"); })()',
  '{ let inBlock = 4; eval("inBlock"); }',
  'eval("nowhere")',
  'Math.random = () => 4; JSON.extra = 1; Math.random()',
);
console.log(Object.keys(sandbox).sort(), Math.random() < 1, JSON.extra, typeof fromEval);

show(
  vm.createContext({}, { codeGeneration: { strings: false, wasm: false } }),
  '(function () { return eval("1"); })()',
  '(0, eval)("1")',
  'new Function("")',
  'new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]))',
);

const vm = require('node:vm');

function show(action) {
  try {
    console.log(JSON.stringify(action()));
  } catch (error) {
    console.log(error.name, error.message);
  }
}
const context = vm.createContext({ a: 1 });
const run = (code) => show(() => vm.runInContext(code, context));
run('var b = a + 1; let c = 3; const d = 4; function sum() { return c + d; } made = 9; if (b) sum(); else 0;');
show(() => Object.keys(context).sort());
run('"use strict"; c++; [typeof process, typeof c, this.a, globalThis.b, sum()]');
for (const code of ['process', 'd = 1', 'let c']) run(code);
show(() => [typeof made, vm.isContext(context), vm.isContext({}), vm.runInThisContext('var shared = 2; typeof require'), globalThis.shared]);
show(() => vm.runInNewContext('for (;;);', {}, { timeout: 20 }));
show(() => vm.compileFunction('return a + b', ['a'], { contextExtensions: [{ b: 2 }] })(1));
show(() => new vm.Script('new Error().stack', { filename: 'page.js', lineOffset: 9 }).runInThisContext().split('\n')[1].trim());
show(() => new vm.Script('a b'));

const withoutEval = vm.createContext({}, { codeGeneration: { strings: false } });
console.log(vm.runInContext('try { eval("1") } catch (error) { error.name }', withoutEval));

for (const option of ['cachedData', 'produceCachedData', 'importModuleDynamically', 'displayErrors', 'contextName']) {
  try {
    vm.runInNewContext('1', {}, { [option]: 1 });
  } catch (error) {
    console.log(error.code, error.message.split(' must')[0]);
  }
}

const vm = require('node:vm');

const placeOf = (stack) => /page\.js:[-\d]+:[-\d]+/.exec(stack)?.[0];
const context = vm.createContext();
for (const offsets of [{}, { lineOffset: 9, columnOffset: 20 }, { columnOffset: -4 }, { lineOffset: 2 ** 30 }]) {
  const options = { filename: 'page.js', ...offsets };
  for (const code of ['      new Error().stack', '\n  new Error().stack']) {
    const body = code.replace('new', 'return new');
    console.log(
      placeOf(vm.runInThisContext(code, options)),
      placeOf(vm.runInContext(code, context, options)),
      placeOf(vm.compileFunction(body, ['a'], options)()),
      placeOf(vm.compileFunction(body, ['a'], { ...options, parsingContext: context })()),
    );
  }
}
console.log(placeOf(vm.runInThisContext('\n\nnew Error().stack', { filename: 'page.js', lineOffset: -1 })));

function showError(code, options) {
  try {
    vm.runInContext(code, context, { filename: 'page.js', ...options });
  } catch (error) {
    console.log(String(error.stack ?? error).split('\n    at ')[0]);
  }
}
showError('  throw new Error("shown")', { lineOffset: 2, columnOffset: 50 });
showError('wrapper:\nthrow new Error("shown")', { lineOffset: -1 });
showError('throw new Error("not shown")', { displayErrors: false });
showError('throw "no stack"');
showError('\nlet = = 1', { lineOffset: 4 });

for (const tail of ['//# sourceMappingURL=a.map\n', '//@ sourceMappingURL=b.map', '// sourceMappingURL=c.map', '']) {
  console.log(new vm.Script(`1;\n${tail}`).sourceMapURL);
}
vm.runInThisContext('import("fs")', { importModuleDynamically() {} }).catch((error) => console.log(error.code));

const { AsyncLocalStorage } = require('node:async_hooks');
const vm = require('node:vm');

const storage = new AsyncLocalStorage();
const log = (text) => console.log(text, storage.getStore());
const context = vm.createContext({ log }, { microtaskMode: 'afterEvaluate' });
function run(code, options) {
  try {
    vm.runInContext(code, context, options);
    log('returned');
  } catch (error) {
    log(error.code ?? error.message);
  }
}

storage.run('outer', () => queueMicrotask(() => log('a microtask of the main program')));
storage.run('inner', run, '(async () => { await 0; log("first"); await 0; log("second"); })(); log("script")');
run('Promise.resolve().then(() => log("left over")); throw new Error("thrown")');
run('');
vm.runInNewContext('Promise.resolve().then(() => log("by default, later"))', { log });
log('end');
setImmediate(run, 'Promise.resolve().then(function again() { Promise.resolve().then(again); })', { timeout: 20 });
setImmediate(run, '');

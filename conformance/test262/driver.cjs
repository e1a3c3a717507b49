// Runs one test after its harness files, and prints "finished" or "threw Type: message".
(() => {
  const { readFileSync, writeSync } = require('node:fs');
  const vm = require('node:vm');
  const plan = JSON.parse(process.argv[1]);

  const print = (text) => writeSync(1, `${text}\n`);
  const finished = () => print('finished');
  const threw = (error) => print(`threw ${error?.constructor?.name}: ${error?.message}`);
  const runScript = (filename, prefix = '') =>
    vm.runInThisContext(prefix + readFileSync(filename, 'utf8'), {
      filename,
      importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
    });

  globalThis.print = print;
  // There is no createRealm or agent: the tests that need those fail on every runtime.
  globalThis.$262 = {
    global: globalThis,
    evalScript: (text) => vm.runInThisContext(text),
    detachArrayBuffer: (buffer) => void (buffer.detached || buffer.transfer()),
  };
  for (const file of plan.Harness) runScript(file);
  if (plan.Mode === 'module') {
    import(plan.File).then(finished, threw);
    return;
  }
  try {
    runScript(plan.File, plan.Mode === 'strict' ? '"use strict";' : '');
    finished();
  } catch (error) {
    threw(error);
  }
})();

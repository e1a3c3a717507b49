// Runs one test after its harness files, and prints "finished" or "threw Type: message".
const { readFileSync, writeSync } = require('node:fs');
const vm = require('node:vm');

/** There is no createRealm or agent: tests of those fail on every runtime. */
function runTest(plan, global) {
  const print = (text) => writeSync(1, `${text}\n`);
  const finished = () => print('finished');
  const threw = (error) => print(`threw ${error?.constructor?.name}: ${error?.message}`);
  const importModuleDynamically = vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
  const evaluate = (text, filename) =>
    global === globalThis
      ? vm.runInThisContext(text, { filename, importModuleDynamically })
      : vm.runInContext(text, global, { filename });

  global.print = print;
  global.$262 = {
    global,
    evalScript: (text) => evaluate(text),
    detachArrayBuffer: (buffer) => void (buffer.detached || buffer.transfer()),
  };
  try {
    for (const file of plan.Harness ?? []) evaluate(readFileSync(file, 'utf8'), file);
  } catch (error) {
    print(`the harness threw: ${error.message}`);
    return;
  }
  if (plan.Mode === 'module') {
    import(plan.File).then(finished, threw);
    return;
  }
  try {
    evaluate((plan.Mode === 'strict' ? '"use strict";' : '') + readFileSync(plan.File, 'utf8'), plan.File);
    finished();
  } catch (error) {
    threw(error);
  }
}

if (require.main === module) runTest(JSON.parse(process.argv[2]), globalThis);
else module.exports = runTest;

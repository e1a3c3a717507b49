// Runs each plan of a JSON list on stdin in a new realm, and prints a line with a form feed after it.
const { readFileSync, writeSync } = require('node:fs');
const vm = require('node:vm');
const { Worker } = require('node:worker_threads');
const runTest = require('./realm.cjs');

// Node starts a context in a thirtieth of a worker's time, but those of minijs share their built-ins.
const contextsAreRealms = vm.runInNewContext('Array') !== Array;

function runInRealm(plan, done) {
  if (contextsAreRealms && !plan.NeedsLoop) {
    runTest(plan, vm.createContext(vm.constants.DONT_CONTEXTIFY));
    setImmediate(done);
    return;
  }
  new Worker(require.resolve('./realm.cjs'), { argv: [JSON.stringify(plan)] })
    .on('error', (error) => writeSync(1, `Test262:AsyncTestFailure: uncaught ${error?.message}\n`))
    .on('exit', done);
}

(async () => {
  for (const plan of JSON.parse(readFileSync(0, 'utf8'))) {
    await new Promise((done) => runInRealm(plan, done));
    writeSync(1, '\f\n');
  }
})();

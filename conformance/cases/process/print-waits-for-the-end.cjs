// -p prints when the program has nothing left to do, or exits.
const { run } = require('../test_runner/fixtures/project.cjs')({});

run(['-p', 'Promise.resolve().then(() => 42)']);
run(['-p', 'setTimeout(console.log, 1, "timer"); "value"']);
run(['-p', 'setTimeout(() => process.exit(3)); new Promise(() => {})']);
run(['-p', 'setTimeout(() => { throw new Error() }); "value"']);

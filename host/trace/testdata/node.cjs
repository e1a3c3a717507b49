// node.jsonl is one run of: UV_THREADPOOL_SIZE=1 minijs --trace-out=node.jsonl node.cjs, with relative paths.
const crypto = require('node:crypto');
const fs = require('node:fs');
const { Worker } = require('node:worker_threads');

setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
clearTimeout(setTimeout(() => {}, 1000));

crypto.pbkdf2('secret', 'salt', 50_000, 64, 'sha512', async function hashed() {
  for (let n = 0; n < 15; n++) await null;
  process.stdout.write('no newline </script> "é"');
});

fs.stat(__filename, function statted() {
  for (const until = Date.now() + 60; Date.now() < until; );
  new Worker('console.log("in a worker")', { eval: true }).on('exit', function exited() {
    throw new Error('the end');
  });
});
process.on('uncaughtException', (error) => console.error(error.message));

// Why does a tiny file operation take so long? Ask: minijs --trace=pool examples/pool.js
// Then give it a thread of its own: UV_THREADPOOL_SIZE=7 minijs examples/pool.js
const crypto = require('node:crypto');
const fs = require('node:fs');

const started = performance.now();
const report = (what) => console.log(`${what} after ${Math.round(performance.now() - started)} ms`);

// Six hashes for the pool's four threads.
for (let n = 1; n <= 6; n++) {
  crypto.pbkdf2('secret', 'salt', 100_000, 64, 'sha512', function hashed() {
    report(`hash ${n}`);
  });
}

fs.stat(__filename, function statted() {
  report('stat');
});

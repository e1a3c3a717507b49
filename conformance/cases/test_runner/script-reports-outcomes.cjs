const { spawnSync } = require('child_process');

const { status, stdout, stderr } = spawnSync(process.execPath, [require.resolve('./fixtures/sample-tests.cjs')], { encoding: 'utf8' });
console.log(stdout.split('ℹ duration_ms')[0].replace(/ \([\d.]+ms\)/g, ''));
console.log(stderr, status);

const { Worker } = require('worker_threads');

new Worker(`console.log(require('os').tmpdir())`, { eval: true, env: { TMPDIR: '/scratch/' } });

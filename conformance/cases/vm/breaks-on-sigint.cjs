const vm = require('node:vm');

process.on('SIGINT', () => console.log('the listener is skipped'));
try {
  vm.runInThisContext('process.kill(process.pid, "SIGINT"); for (;;);', { breakOnSigint: true });
} catch (error) {
  console.log(error.code, error.message);
}
console.log(vm.runInThisContext('1 + 1', { breakOnSigint: true, timeout: 60_000 }));

// goja has one set of classes per runtime, so this is a known failure: see docs/vm.md.
const vm = require('node:vm');

vm.runInNewContext('Array.prototype.extra = 1');
console.log([].extra, vm.runInNewContext('[]') instanceof Array);

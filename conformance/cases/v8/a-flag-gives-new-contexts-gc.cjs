const { setFlagsFromString } = require('node:v8');
const { runInNewContext } = require('node:vm');

console.log(runInNewContext('typeof gc'));
setFlagsFromString('--expose_gc');
const collect = runInNewContext('gc');
setFlagsFromString('--no-expose-gc');
console.log(collect(), runInNewContext('typeof gc'), typeof gc);

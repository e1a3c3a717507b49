// In which order do these print? Ask: minijs --trace examples/puzzle.js
const fs = require('node:fs');

fs.stat(__filename, function onStat() {
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  console.log('stat');
});

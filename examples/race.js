// Is this order guaranteed, or only lucky? Ask: minijs --explore examples/race.js
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));

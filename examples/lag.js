// A lag meter: a timer that fires late shows that something held the loop.
// What was it? Ask: minijs --trace=timers examples/lag.js
const PERIOD = 50;

let last = performance.now();
const meter = setInterval(function measure() {
  const now = performance.now();
  const lag = Math.max(Math.round(now - last - PERIOD), 0);
  console.log(`lag ${String(lag).padStart(3)} ms ${'#'.repeat(lag / 5)}`);
  last = now;
}, PERIOD);

setTimeout(function crunch() {
  const until = performance.now() + 120;
  while (performance.now() < until);
}, 160);

setTimeout(() => clearInterval(meter), 420);

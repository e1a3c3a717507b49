// Prints how late a 10 ms timer is at the 95th percentile, in ms, while four pool jobs run.
const { pbkdf2 } = require('node:crypto');

const hash = () => pbkdf2('password', 'salt', 100_000, 64, 'sha512', hash);
for (let job = 0; job < 4; job++) hash();

const lateness = [];

function measure() {
  const due = performance.now() + 10;
  setTimeout(() => {
    if (lateness.push(performance.now() - due) < 200) return measure();
    console.log(lateness.sort((a, b) => a - b)[189]);
    process.exit();
  }, 10);
}

measure();

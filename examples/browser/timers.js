// A task for each part lets frames through, but deeply nested timers wait 4 ms each.
// Ask: minijs --browser --trace examples/browser/timers.js
import { PARTS, animateDuring, doPart } from './job.js';

await animateDuring(async function withTimers() {
  for (let part = 0; part < PARTS; part++) {
    doPart();
    await new Promise((resolve) => setTimeout(resolve));
  }
});

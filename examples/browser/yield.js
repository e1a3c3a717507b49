// scheduler.yield() lets frames through too, with no delay between the parts.
// Ask: minijs --browser --trace examples/browser/yield.js
import { PARTS, animateDuring, doPart } from './job.js';

await animateDuring(async function withYield() {
  for (let part = 0; part < PARTS; part++) {
    doPart();
    await scheduler.yield();
  }
});

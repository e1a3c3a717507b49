// One long task: no frame can start until it ends.
// Ask: minijs --browser --trace examples/browser/blocking.js
import { PARTS, animateDuring, doPart } from './job.js';

await animateDuring(function allAtOnce() {
  for (let part = 0; part < PARTS; part++) doPart();
});

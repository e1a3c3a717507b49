// browser.jsonl is one run of: minijs --browser --trace-out=browser.jsonl browser.mjs, with relative paths.
requestIdleCallback(function idle() {
  requestAnimationFrame(function draw() {
    console.log('frame');
  });
  setTimeout(async function work() {
    for (const until = Date.now() + 60; Date.now() < until; );
    await scheduler.yield();
  });
});
/* global requestIdleCallback, requestAnimationFrame, scheduler */

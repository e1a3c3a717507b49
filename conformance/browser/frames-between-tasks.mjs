let rendered = false;
requestAnimationFrame(() => (rendered = true));
while (!rendered) await new Promise((resolve) => setTimeout(resolve));
console.log('a frame came between timers');
rendered = false;
requestAnimationFrame(() => (rendered = true));
while (!rendered) await scheduler.yield();
console.log('a frame came between continuations');
console.log('done');

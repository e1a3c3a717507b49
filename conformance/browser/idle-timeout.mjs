let deadline;
requestIdleCallback((given) => (deadline = given), { timeout: 10 });
while (!deadline) await scheduler.postTask(() => {});
console.log(deadline.didTimeout, deadline.timeRemaining());
console.log('done');

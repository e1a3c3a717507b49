console.log(PerformanceObserver.supportedEntryTypes.includes('longtask'));
setTimeout(async () => {
  const during = performance.now() + 10;
  const observer = new PerformanceObserver((list) => {
    const entry = list
      .getEntries()
      .find(({ startTime, duration }) => startTime < during && during < startTime + duration);
    if (!entry) return;
    observer.disconnect();
    console.log(entry.entryType, entry.name, entry.duration >= 79);
    console.log('done');
  });
  observer.observe({ type: 'longtask' });
  // Microtasks count towards their task.
  for (let part = 0; part < 2; part++) {
    for (const until = performance.now() + 40; performance.now() < until;);
    await null;
  }
});

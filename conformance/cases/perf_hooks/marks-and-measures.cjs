// The timeline, with times that the script chooses.
performance.mark('b', { startTime: 20, detail: { n: 1 } });
console.log(performance.mark('a', { startTime: 10 }));
for (const span of [['a', 'b'], [{ start: 'a', duration: 5, detail: 1 }], [{ end: 'b', duration: 5 }], [undefined, 'a']]) console.log(JSON.stringify(performance.measure('m', ...span)));
const names = (entries) => entries.map(({ name }) => name).join('');
console.log(names(performance.getEntries()), names(performance.getEntriesByType('mark')), names(performance.getEntriesByName('a', 'measure')));
performance.clearMarks('a');
for (const call of [() => performance.measure('m', 'a'), () => performance.mark(), () => performance.mark('x', { startTime: -1 }), () => performance.mark(Symbol()), () => performance.measure('m', { start: 1, end: 2, duration: 1 }), () => new PerformanceMeasure(), () => new PerformanceEntry()]) {
  try { call(); } catch (error) { console.log(error.name, error.code); }
}
console.log(`${performance} ${new PerformanceObserver(() => {})}`, performance.onresourcetimingbufferfull, Math.abs(performance.timeOrigin + performance.now() - Date.now()) < 5000);

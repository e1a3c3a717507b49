// A tick that throws between two timers leaves the other ticks until after the next timer.
process.on('uncaughtException', (error) => console.log('caught', error.message));
for (const [name, delay] of [['a', 1], ['b', 1], ['c', 30], ['d', 30]]) {
  setTimeout(() => {
    console.log(name);
    queueMicrotask(() => console.log(name, 'microtask'));
    process.nextTick(() => { throw new Error(`${name} tick`); });
    process.nextTick(() => console.log(name, 'second tick'));
  }, delay);
}
for (const until = Date.now() + 40; Date.now() < until; );

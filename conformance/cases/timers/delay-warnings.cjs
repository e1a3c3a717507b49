// A delay out of range becomes 1 with a warning. Only the overflow warns every time.
process.removeAllListeners('warning').on('warning', ({ name, message }) => console.log(name, JSON.stringify(message)));
for (const delay of [2 ** 31, Infinity, -1, -2, NaN, 'x', 0, null, undefined, '7', [3], { valueOf: () => 4 }]) {
  const timer = setTimeout(() => {}, delay);
  console.log(delay, timer._idleTimeout);
  timer.close();
}
for (const delay of [1n, Symbol()]) {
  try { setTimeout(() => {}, delay); } catch (error) { console.log(error.name); }
}

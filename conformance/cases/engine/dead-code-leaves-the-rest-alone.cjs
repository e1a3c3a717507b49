// A jump in code that a constant rules out, as bundlers leave it, changes nothing around it.
/* eslint-disable no-constant-condition */
function sum(rows) {
  const makers = [];
  let total = 0;
  for (const row of rows) {
    for (const cell of row) {
      const doubled = cell * 2;
      makers.push(() => doubled);
      if ('production' !== 'production') {
        console.log('checking', cell);
        if (cell < 0) continue;
        break;
      }
      while (0) break;
      total += doubled;
    }
  }
  return [total, makers.map((make) => make())];
}
console.log(sum([[1, 2], [3]]));

const queue = [1, 2, 3];
delete (queue.shift() + 1);
console.log(queue);

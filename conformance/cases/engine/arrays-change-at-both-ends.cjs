// A seeded walk through the methods that have fast paths.
let seed = 7;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const list = [];
const steps = [
  () => list.push(random(99), random(99)), () => list.pop(), () => list.shift(), () => list.unshift(random(99)),
  () => list.splice(random(9) - 3, random(3), ...[7, 8, 9].slice(random(4))), () => list.splice(0, 1), () => list.slice(random(9) - 4, random(9) - 2),
  () => (list.length = Math.max(list.length + random(3) - 1, 0)), () => random(4) || delete list[random(5)], () => list.sort(), () => list.sort((a, b) => b - a),
  () => list.toSorted((a, b) => a - b), () => list.fill(1, -1), () => random(9) || list.splice(2),
];
for (let round = 0; round < 40; round++) {
  let digest = 0;
  for (let i = 0; i < 100; i++) {
    for (const c of JSON.stringify([steps[random(steps.length)](), list, Object.keys(list)])) digest = (digest * 31 + c.charCodeAt(0)) % 1e9;
  }
  console.log(digest);
}

const queue = Array.from({ length: 2000 }, (_, i) => i);
let sum = 0;
while (queue.length) sum += queue.shift();
let text = '';
for (let i = 0; i < 300000; i++) text += 'piece ';
console.log(sum, text.length, text.at(-2));

const rows = Array.from({ length: 500 }, (_, id) => ({ id, rank: random(5) })).sort((a, b) => a.rank - b.rank);
console.log(rows.every((row, i) => i === 0 || rows[i - 1].rank < row.rank || rows[i - 1].id < row.id));
console.log([3, 1, 2].sort((a, b) => a > b).join(), [3, 1, 2].sort(() => -1).join(), [10, 9, 1].sort().join());

class Stack extends Array {}
console.log(Stack.of(1, 2).slice(1) instanceof Stack, new Array(3).fill(0).join(), [1, [2, [3, , [4]]]].flat(2).length);
try {
  Object.freeze([1]).shift();
} catch (error) {
  console.log(error.name);
}

// However an array came by its hole, every method sees it.
const makers = {
  popped() { const list = [1, 2, 3]; delete list[0]; list.pop(); return list; },
  cut() { const list = [1, 2]; list.length = 0; list[2] = 5; return list; },
  redefined() { const list = [, 1]; new Proxy(list, {})[1] = 2; return list; },
  mapped: () => [, 1].map((element) => element),
};
for (const [name, make] of Object.entries(makers)) {
  console.log(name, make().includes(undefined), new Set(make()), Array.from(make()), make().toReversed(), make().with(-1, 0));
  console.log(make().toSpliced(0, 0), make().sort(), make().slice(), Reflect.apply(Array.of, null, make()));
}
const shrinking = [1, 2, 3, 4];
console.log(shrinking.fill(0, { valueOf: () => (shrinking.length = 1) }));

function attempt(label, action) {
  try {
    console.log(label, action());
  } catch (error) {
    console.log(label, error.name, error.message);
  }
}

const loud = { toString: () => console.log('toString ran') };
const spy = new Proxy({}, { get: (_, key) => console.log('read', key) });
const values = [loud, Object.create(null), Object.create(spy), spy, [loud], Object.assign(new Map(), loud)];
const calls = [
  (value) => value(),
  (value) => value(1, 2),
  (value) => value(...[1, 2]),
  (value) => value`text`,
  (value, holder) => holder.value(console.log('argument')),
  (value) => value?.(),
];
for (const [index, call] of calls.entries()) {
  for (let i = 0; i < 30 && index !== 4; i++) call(() => {});
  for (const value of values) {
    attempt(index, () => {
      try {
        return call(value, { value });
      } catch (error) {
        return index === 2 ? error.name : `${error}`;
      }
    });
  }
}

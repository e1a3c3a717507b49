const sources = [
  [1, Promise.resolve(2)],
  { length: 1, 0: 'a' },
  {
    async *[Symbol.asyncIterator]() {
      yield this.item;
    },
    item: 3,
  },
  {
    [Symbol.asyncIterator]: null,
    *[Symbol.iterator]() {
      yield this.item;
    },
    item: 4,
  },
  { [Symbol.asyncIterator]: 1, *[Symbol.iterator]() {} },
  { [Symbol.iterator]: {} },
];

(async () => {
  for (const source of sources) {
    const reads = [];
    const spy = new Proxy(source, {
      get(target, key) {
        reads.push(String(key));
        return target[key];
      },
    });
    console.log(await Array.fromAsync(spy).catch((error) => error.name), reads.join());
  }
})();

async function* inner() {
  try {
    yield 1;
    yield Promise.resolve(2);
  } finally {
    await null;
  }
}
const shapes = {
  yields: inner,
  async *returns() { return Promise.resolve(1); },
  async *delegates() { return yield* inner(); },
  async *delegatesToSync() { yield* [Promise.resolve(1), 2]; },
  async *loops() { outer: for await (const a of inner()) for await (const b of [a]) { yield b; continue outer; } },
  async *throws() { await Promise.reject(new Error('no')); },
  private: () => new (class { async *#hidden() { yield 1; } open() { return this.#hidden(); } })().open(),
  evaluated: eval('(async function* () { yield typeof inner; })'),
  constructed: new inner.constructor('yield 1'),
};

async function measure(name, methods) {
  const generator = shapes[name]();
  const log = [];
  let tick = 0;
  for (const method of methods) {
    generator[method]('sent').then((result) => log.push(`${tick}:${result.value}${result.done ? '.' : ''}`), () => log.push(`${tick}:threw`));
  }
  for (; tick < 40; tick++) await null;
  console.log(name, methods.join(), log.join(' '));
}

(async () => {
  for (const name of Object.keys(shapes)) {
    for (const methods of [['next', 'next', 'next'], ['next', 'return', 'next'], ['next', 'throw'], ['return']]) await measure(name, methods);
  }
  console.log(inner, inner(), String(shapes.returns).split('\n')[0]);
})();

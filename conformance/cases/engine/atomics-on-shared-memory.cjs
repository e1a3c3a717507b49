const log = (...values) => console.log(values.map(String).join(' '));
const shared = new SharedArrayBuffer(16);
log(shared, shared.byteLength, shared.slice(4, -4).byteLength, shared instanceof ArrayBuffer, new Uint8Array(shared).buffer === shared);
for (const View of [Int8Array, Uint16Array, Int32Array, Uint32Array, BigInt64Array, BigUint64Array]) {
  const view = new View(shared), number = View.name.startsWith('Big') ? BigInt : Number;
  const results = ['store', 'add', 'sub', 'and', 'or', 'xor', 'exchange'].map((name, i) => Atomics[name](view, 1, number(200 - 130 * i)));
  log(results, Atomics.compareExchange(view, 1, number(-580), number(3)), Atomics.load(view, 1));
}
const cells = new Int32Array(new SharedArrayBuffer(8));
log(Atomics.wait(cells, 0, 1), Atomics.wait(cells, 0, 0, 1), Atomics.waitAsync(cells, 0, 1).value);
for (const attempt of [() => Atomics.load(cells, 2), () => Atomics.load(new Float32Array(1), 0), () => Atomics.wait(new Int32Array(1), 0, 0), () => ArrayBuffer.prototype.transfer.call(shared)]) {
  try {
    attempt();
  } catch (error) {
    log(error.name);
  }
}
const alive = setInterval(() => {}, 1000);
Atomics.waitAsync(cells, 0, 0).value.then(async (outcome) => {
  log(outcome, await Atomics.waitAsync(cells, 1, 0, 1).value);
  clearInterval(alive);
});
log(Atomics.notify(cells, 1), Atomics.notify(cells, 0));

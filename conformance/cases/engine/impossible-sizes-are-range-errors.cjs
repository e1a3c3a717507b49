for (const attempt of [
  () => 'x'.repeat(2 ** 30), () => 'é'.repeat(2 ** 40), () => 'x'.repeat(-1), () => 'x'.repeat(Infinity), () => ''.repeat(2 ** 40), () => 'x'.padEnd(2 ** 40), () => 'x'.padStart(2 ** 31, 'ab'), () => 'x'.padEnd(2 ** 40, ''),
  () => new Array(2 ** 32), () => new Array(2 ** 32 - 1).join('x'), () => Array.from({ length: 2 ** 40 }), () => JSON.stringify(new Array(2 ** 32 - 1)), () => Math.max.apply(null, { length: 2e6 }),
  () => 2n ** (2n ** 40n), () => BigInt.asUintN(2 ** 50, -1n), () => Reflect.apply(Math.max, null, { length: 2e6 }), () => Array(1e4).fill('x'.repeat(1e5)).join(''), () => 'x'.repeat(1e5).replaceAll('x', 'y'.repeat(1e4)),
  () => Math.max(...new Uint8Array(2e6)),
  () => new ArrayBuffer(2 ** 50), () => new ArrayBuffer(-1), () => new SharedArrayBuffer(2 ** 50), () => new Uint8Array(2 ** 50), () => new Float64Array(-1), () => new Uint8Array(2 ** 60), () => new Uint8Array({ length: 2 ** 50 }),
]) {
  try {
    console.log(attempt().length);
  } catch (error) {
    console.log(error.name, error.message);
  }
}
